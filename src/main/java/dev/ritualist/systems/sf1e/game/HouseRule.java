package dev.ritualist.systems.sf1e.game;

import dev.ritualist.rules.Setting;
import dev.ritualist.rules.Settings;
import java.util.List;
import java.util.stream.Stream;

/** The settings of the rules. */
public enum HouseRule {
    HARMONIZE_STACKS(
            "harmonizeStacks",
            true,
            "Harmonize stacks",
            "Every successful Harmonize adds 2. Off, the leader gets at most 2 a round."),
    HARMONIZE_DC_RISES_UNLEARNED(
            "harmonizeDcRisesUnlearned",
            false,
            "Harmonize is harder unlearned",
            "Harmonize is 5 harder for an assistant who has not learned the ritual."),
    SALVAGE_DC_RISES_UNLEARNED(
            "salvageDcRisesUnlearned",
            true,
            "Salvage is harder unlearned",
            "Salvage is a further 5 harder for an assistant who has not learned the ritual."),
    MISSED_MAINTAIN_FAILS(
            "missedMaintainFails",
            false,
            "A missed Maintain fails the ritual",
            "A missed Maintain ends the ritual at once. Off, the step can still be taken that round."),
    PRACTICE_AIDS_SAVES(
            "practiceAidsSaves",
            false,
            "Practice aids saves",
            "A day's practice adds 1 to the ritual's saves, Maintain included, as well as its skill checks."),
    GM_CONFIRMS_STEPS(
            "gmConfirmsSteps",
            false,
            "The GM confirms names and offerings",
            "A spoken name or an offering with no price waits for the GM to accept or reject it."),
    SCALING_CANTRIPS(
            "scalingCantrips",
            false,
            "Scaling 0-level spells",
            "Energy Ray, Hazard, Injury Echo and Telekinetic Projectile deal more damage as their caster gains levels."),
    PREPARED_CASTING(
            "preparedCasting",
            false,
            "Prepared spellcasting",
            "Casters fill their slots from a spellbook each day. Their known spells become the book, and a sheet can opt out.");

    private final String key;
    private final boolean initial;
    private final String label;
    private final String help;

    HouseRule(String key, boolean initial, String label, String help) {
        this.key = key;
        this.initial = initial;
        this.label = label;
        this.help = help;
    }

    public static List<HouseRule> inForce(Settings settings) {
        return Stream.of(values()).filter(rule -> settings.isOn(rule.setting())).toList();
    }

    public Setting setting() {
        return Setting.toggle(key, label, help, initial);
    }
}
