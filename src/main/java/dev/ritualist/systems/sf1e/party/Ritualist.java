package dev.ritualist.systems.sf1e.party;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.Member;
import dev.ritualist.systems.sf1e.magic.Magic;
import dev.ritualist.systems.sf1e.script.Skills;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A character. It is also their part of the view. Whatever has run out is taken off as the clock moves, so all that is
 * listed is in force.
 *
 * @param practice when their practice of each ritual lapses
 */
public record Ritualist(
        String id,
        String name,
        @Nullable String about,
        int level,
        Map<String, Skill> skills,
        Saves saves,
        Pool stamina,
        Pool hp,
        Pool resolve,
        int tempHp,
        long credits,
        Map<String, Integer> resistances,
        Map<String, Knowledge> rituals,
        List<Condition> conditions,
        Map<String, Long> practice,
        List<Bonus> modifiers,
        @Nullable Magic magic)
        implements Member {

    public record Skill(int bonus, int ranks) {
        static final Skill UNLISTED = new Skill(0, 0);
    }

    public record Saves(int fortitude, int reflex, int will) {}

    /** A call for Profession with no speciality is met by their best one. */
    public Skill skill(String key) {
        if (!key.equals(Skills.PROFESSION)) {
            return skills.getOrDefault(key, Skill.UNLISTED);
        }
        return skills.entrySet().stream()
                .filter(skill -> skill.getKey().startsWith(key) && skill.getValue().ranks > 0)
                .map(Map.Entry::getValue)
                .max(Comparator.comparingInt(Skill::bonus))
                .orElse(Skill.UNLISTED);
    }

    /** What the sheet lists for a skill or save. */
    public int bonus(String check) {
        return switch (check) {
            case Skills.FORTITUDE -> saves.fortitude;
            case Skills.REFLEX -> saves.reflex;
            case Skills.WILL -> saves.will;
            default -> skill(check).bonus;
        };
    }

    public boolean canAttempt(String check) {
        return skill(check).ranks > 0 || !Skills.needsTraining(check);
    }

    public int mysticismRanks() {
        return skill(Skills.MYSTICISM).ranks;
    }

    public Knowledge knowledge(String ritual) {
        return rituals.getOrDefault(ritual, Knowledge.NONE);
    }

    /** What is left of some damage after their resistance to its type. */
    public int afterResistance(int damage, @Nullable String type) {
        return type == null ? damage : Math.max(0, damage - resistances.getOrDefault(type, 0));
    }

    public boolean isDown() {
        return hp.current() == 0;
    }

    public boolean isConscious() {
        return !isDown() && !vitals().has(Conditions.UNCONSCIOUS);
    }

    /** What keeps them from acting, such as "dazed". */
    public Optional<String> disability() {
        return isDown()
                ? Optional.of("down at 0 HP")
                : Copy.first(conditions, Conditions::disables).map(Condition::name);
    }

    public boolean canAct() {
        return disability().isEmpty();
    }

    /** Whether they cannot act now, but time alone will put that right. */
    public boolean isRecovering() {
        return !canAct()
                && !isDown()
                && conditions.stream().noneMatch(held -> Conditions.disables(held) && held.until() == null);
    }

    public Vitals vitals() {
        return new Vitals(tempHp, stamina, hp, resolve, conditions);
    }

    public Ritualist withVitals(Vitals vitals) {
        return copy(vitals, credits, rituals, practice, modifiers, magic);
    }

    public Ritualist withCredits(long credits) {
        return copy(vitals(), credits, rituals, practice, modifiers, magic);
    }

    public Ritualist withKnowledge(String ritual, Knowledge knowledge) {
        var known = knowledge.highest() == 0 ? Copy.without(rituals, ritual) : Copy.with(rituals, ritual, knowledge);
        return copy(vitals(), credits, known, practice, modifiers, magic);
    }

    public Ritualist withPractice(Map<String, Long> practice) {
        return copy(vitals(), credits, rituals, practice, modifiers, magic);
    }

    public Ritualist withModifiers(List<Bonus> modifiers) {
        return copy(vitals(), credits, rituals, practice, modifiers, magic);
    }

    public Ritualist changingMagic(UnaryOperator<Magic> change) {
        return magic == null ? this : copy(vitals(), credits, rituals, practice, modifiers, change.apply(magic));
    }

    private Ritualist copy(
            Vitals vitals,
            long credits,
            Map<String, Knowledge> rituals,
            Map<String, Long> practice,
            List<Bonus> modifiers,
            @Nullable Magic magic) {
        return new Ritualist(
                id,
                name,
                about,
                level,
                skills,
                saves,
                vitals.stamina(),
                vitals.hp(),
                vitals.resolve(),
                vitals.tempHp(),
                credits,
                resistances,
                rituals,
                vitals.conditions(),
                practice,
                modifiers,
                magic);
    }
}
