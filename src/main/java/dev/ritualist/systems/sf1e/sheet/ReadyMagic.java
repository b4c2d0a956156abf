package dev.ritualist.systems.sf1e.sheet;

import dev.ritualist.systems.sf1e.magic.Career;
import dev.ritualist.systems.sf1e.magic.CastingClass;
import dev.ritualist.systems.sf1e.magic.Known;
import dev.ritualist.systems.sf1e.magic.Magic;
import dev.ritualist.systems.sf1e.magic.SpellSource;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sample party's spells, with a caster of each class. Two have sources to scribe from, if the table prepares. */
final class ReadyMagic {
    static final Map<String, Magic> BY_NAME = Map.of(
            "Ilsa",
            caster(
                            CastingClass.MYSTIC,
                            12,
                            22,
                            "Telekinetic Projectile, Detect Magic",
                            "Command, Life Bubble",
                            "Hold Person",
                            "Haste, Mind Thrust",
                            "Mystic Cure")
                    .withSources(List.of(
                            new SpellSource("Slow", 3, SpellSource.Kind.GEM),
                            new SpellSource("Break Enchantment", 5, SpellSource.Kind.TUTOR))),
            "Quill",
            caster(
                            CastingClass.TECHNOMANCER,
                            12,
                            22,
                            "Energy Ray, Token Spell",
                            "Magic Missile, Identify",
                            "Invisibility",
                            "Explosive Blast",
                            "Dimension Door")
                    .withSources(List.of(new SpellSource("True Seeing", 6, SpellSource.Kind.BOOK))),
            "Oren",
            caster(
                    CastingClass.PRECOG,
                    12,
                    16,
                    "Injury Echo, Stabilize",
                    "Keen Senses",
                    "Accelerate Step",
                    "Tongues",
                    "Hold Monster"),
            "Zeph",
            caster(CastingClass.WITCHWARPER, 4, 20, "Hazard", "Disguise Self, Grease", "Fog Cloud"));

    private ReadyMagic() {}

    /** The spells are listed by level, from 0 up. */
    private static Magic caster(CastingClass casting, int level, int score, String... spells) {
        List<Known> known = IntStream.range(0, spells.length)
                .boxed()
                .flatMap(each -> Stream.of(spells[each].split(", ", -1)).map(name -> new Known(name, each)))
                .toList();
        return Magic.of(Map.of(casting.ability(), score), Map.of(casting.key(), Career.of(level, known, List.of())));
    }
}
