package dev.ritualist.systems.shadowdark.sheet;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.shadowdark.spell.Spell;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** How many spells of each tier wizards and priests know. Those marked extra do not count. */
public final class SpellsKnown {
    /** By class, and then by level from 0, with a digit for each tier. */
    private static final Map<String, List<String>> TABLE = Map.of(
            Crawler.WIZARD, List.of("", "3", "4", "41", "42", "421", "432", "4321", "4422", "44321", "44422"),
            Crawler.PRIEST, List.of("", "2", "3", "31", "32", "321", "322", "3321", "3322", "33221", "33322"));

    private SpellsKnown() {}

    /** Other classes have no limit here. The level is from 0 to 10. */
    public static int allowed(String className, int level, int tier) {
        List<String> levels = TABLE.get(className);
        if (levels == null) {
            return SheetLimits.MOST_SPELLS;
        }
        String tiers = levels.get(level);
        return tier > tiers.length() ? 0 : tiers.charAt(tier - 1) - '0';
    }

    static Optional<Refusal> check(Crawler who) {
        return Refusal.first(
                IntStream.rangeClosed(1, Spell.HIGHEST_TIER).boxed().toList(), tier -> {
                    int allowed = allowed(who.className(), who.level(), tier);
                    long known = who.spells().stream()
                            .filter(spell ->
                                    spell.tier() == tier && spell.source() == Spell.Source.KNOWN && !spell.extra())
                            .count();
                    return Refusal.unless(
                            known <= allowed,
                            "too-many-spells",
                            () -> "A level " + who.level() + " " + who.className() + " knows "
                                    + Words.count(allowed, "spell") + " of tier " + tier + ", not " + known
                                    + ". Mark as extra any that came from a talent or were learned from a scroll.");
                });
    }
}
