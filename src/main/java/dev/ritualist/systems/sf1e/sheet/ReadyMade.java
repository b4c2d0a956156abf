package dev.ritualist.systems.sf1e.sheet;

import dev.ritualist.rules.Sheet;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.party.Knowledge;
import dev.ritualist.systems.sf1e.sheet.CharacterSheet.PoolEntry;
import dev.ritualist.systems.sf1e.sheet.CharacterSheet.SavesEntry;
import dev.ritualist.systems.sf1e.sheet.CharacterSheet.SkillEntry;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The sample party: five 12th-level ritualists who between them can lead every published ritual. */
public final class ReadyMade {
    private static final int LEVEL = 12;

    public static final List<Sheet<Game>> PARTY = List.of(
            sheet(
                    "Ilsa",
                    "A mystic and a born leader, strong of will and frail of body.",
                    Map.of("mysticism", skill(19, 12), "engineering", skill(9, 4), "diplomacy", skill(17, 12)),
                    new SavesEntry(7, 6, 12),
                    72,
                    76,
                    11,
                    48_000,
                    Map.of(),
                    Map.of(
                            "commune",
                            learned(5),
                            "summon-elemental",
                            new Knowledge(5, 3),
                            "reincarnation",
                            learned(4),
                            "gate",
                            learned(6))),
            sheet(
                    "Quill",
                    "A technomancer and scholar, the one to salvage a slipping spell.",
                    Map.of("mysticism", skill(18, 12), "computers", skill(19, 12), "engineering", skill(17, 12)),
                    new SavesEntry(5, 8, 9),
                    60,
                    64,
                    10,
                    42_000,
                    Map.of("electricity", 5),
                    Map.of("commune", learned(5), "ftl-communication", learned(4), "panopticon", script(3))),
            sheet(
                    "Brakka",
                    "A soldier who can hold a ritual steady, and take the blow meant for another.",
                    Map.of("mysticism", skill(6, 3), "athletics", skill(19, 12), "engineering", skill(8, 4)),
                    new SavesEntry(14, 7, 8),
                    132,
                    90,
                    9,
                    9_000,
                    Map.of("fire", 10),
                    Map.of()),
            sheet(
                    "Oren",
                    "A wandering precog whose faith holds when something answers.",
                    Map.of("mysticism", skill(12, 8), "medicine", skill(16, 10), "culture", skill(14, 9)),
                    new SavesEntry(9, 5, 14),
                    84,
                    78,
                    10,
                    6_000,
                    Map.of(),
                    Map.of("consecrate-place", script(2), "heartbond", learned(1))),
            sheet(
                    "Zeph",
                    "An envoy, witchwarper and relic dealer, with the party's deepest pockets.",
                    Map.of("mysticism", skill(9, 5), "computers", skill(14, 8), "bluff", skill(20, 12)),
                    new SavesEntry(6, 11, 9),
                    78,
                    74,
                    10,
                    85_000,
                    Map.of("cold", 5),
                    Map.of()));

    private ReadyMade() {}

    private static CharacterSheet sheet(
            String name,
            String about,
            Map<String, SkillEntry> skills,
            SavesEntry saves,
            int stamina,
            int hp,
            int resolve,
            long credits,
            Map<String, Integer> resistances,
            Map<String, Knowledge> rituals) {
        return new CharacterSheet(
                null,
                name,
                about,
                LEVEL,
                new TreeMap<>(skills),
                saves,
                full(stamina),
                full(hp),
                full(resolve),
                null,
                credits,
                resistances,
                new TreeMap<>(rituals),
                null,
                null,
                null,
                ReadyMagic.BY_NAME.get(name));
    }

    private static PoolEntry full(int points) {
        return new PoolEntry(points, points);
    }

    private static SkillEntry skill(int bonus, int ranks) {
        return new SkillEntry(bonus, ranks);
    }

    private static Knowledge learned(int level) {
        return new Knowledge(level, level);
    }

    private static Knowledge script(int level) {
        return new Knowledge(level, null);
    }
}
