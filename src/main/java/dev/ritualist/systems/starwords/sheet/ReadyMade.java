package dev.ritualist.systems.starwords.sheet;

import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Sheet;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.words.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sample party. */
public final class ReadyMade {
    public static final List<Sheet<Game>> PARTY = List.of(
            adventurer(
                    "Isaude",
                    "A ship's astrologer, put ashore for being right too often.",
                    4,
                    Adventurer.WIZARDRY,
                    3,
                    1,
                    14,
                    2,
                    new Signs(Source.STAR1, Source.SUN3, Source.MOON2),
                    spell(
                            "Molten Serpent",
                            "A rope of live metal lashes out and coils round a foe.",
                            true,
                            Measure.BOUT,
                            "held fast"),
                    spell(
                            "Borrowed Wings",
                            "You take a bird's flight, and it has to walk.",
                            false,
                            Measure.ROUND,
                            "flying")),
            adventurer(
                    "Corvin",
                    "A knight who hears tomorrow's bells, and has stopped sleeping.",
                    6,
                    Adventurer.PROPHECY,
                    1,
                    4,
                    22,
                    8,
                    new Signs(Source.STAR4, Source.SUN1, Source.MOON1),
                    spell("Thundering Verdict", "The sky says what you think of them.", true, null),
                    spell(
                            "Sheltering Ancestor",
                            "A great-grandmother stands between a friend and harm.",
                            false,
                            Measure.BOUT,
                            "shielded",
                            "fearless")),
            adventurer(
                    "Pell",
                    "A foundling cabin boy, who has never been told what he was born under.",
                    1,
                    Adventurer.WIZARDRY,
                    2,
                    2,
                    8,
                    0,
                    null,
                    spell(
                            "Laughing Fog",
                            "A mist in which nobody can keep a straight face.",
                            false,
                            Measure.BOUT,
                            "helpless with laughter")));

    private ReadyMade() {}

    private static Spell spell(
            String name, String meaning, boolean damage, @Nullable Measure lasts, String... statuses) {
        return new Spell("", name, meaning, new Effect(damage, List.of(statuses), lasts), null);
    }

    private static Sheet<Game> adventurer(
            String name,
            String about,
            int level,
            String className,
            int sublime,
            int pathos,
            int health,
            int armor,
            @Nullable Signs signs,
            Spell... spells) {
        return new AdventurerSheet(
                null,
                name,
                about,
                level,
                className,
                sublime,
                pathos,
                new Pool.Entered(health, health),
                new Pool.Entered(armor, armor),
                signs,
                List.of(spells),
                List.of(),
                List.of());
    }
}
