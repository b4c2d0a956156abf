package dev.ritualist.systems.secondedition.encounter;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Play;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Levels;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.check.Skills;
import dev.ritualist.systems.secondedition.check.Tradition;
import dev.ritualist.systems.secondedition.game.Extra;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.sheet.Attributes;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Source;
import dev.ritualist.systems.secondedition.sheet.Spent;
import dev.ritualist.systems.secondedition.sheet.Training;
import dev.ritualist.systems.secondedition.spell.CreatureTable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A creature made up on the spot. Any number left out is a rough one for its level. */
public record QuickTarget(
        String name,
        int level,
        @Nullable Integer ac,
        @Nullable Integer hp,
        @Nullable Integer fortitude,
        @Nullable Integer reflex,
        @Nullable Integer will,
        @Nullable Integer spellDc,
        List<Integer> slots,
        boolean undead) {
    private static final int MOST_CREATURES = 200;

    /** It can cast once at each rank below the one that summons it. */
    public static QuickTarget summoned(String name, int rank) {
        return new QuickTarget(
                name,
                CreatureTable.summonedLevel(rank),
                null,
                null,
                null,
                null,
                null,
                null,
                Collections.nCopies(rank, 1),
                false);
    }

    public static void requireRoom(Game game) {
        Require.that(
                game.party().size() < MOST_CREATURES,
                "full",
                "A game tracks at most " + MOST_CREATURES + " creatures.");
    }

    /** Its name is its id, made distinct if need be, so that the log can name it after it has gone. */
    public String enter(Play<Game> play, Extra role) {
        String id = Words.distinct(name.strip(), " ", play.game().party()::containsKey);
        int standard = Levels.standardDc(level);
        Map<String, Training> skills = new LinkedHashMap<>();
        BiConsumer<String, @Nullable Integer> train =
                (key, bonus) -> skills.put(key, new Training(null, requireNonNullElse(bonus, standard - 8)));
        train.accept("fortitude", fortitude);
        train.accept("reflex", reflex);
        train.accept("will", will);
        train.accept(Skills.PERCEPTION, null);
        train.accept("stealth", null);
        play.happen(new Ledger.ExtraSet(id, role));
        play.happen(new Ledger.CreatureSet(new Creature(
                id,
                id,
                null,
                level,
                Attributes.NONE,
                Collections.unmodifiableMap(skills),
                requireNonNullElse(ac, standard + 1),
                Pool.full(requireNonNullElse(hp, Math.max(10, 16 * level))),
                Map.of(),
                undead ? List.of("undead") : List.of(),
                0,
                List.of(),
                List.of(),
                List.of(Source.ofCreature(Tradition.ARCANE, requireNonNullElse(spellDc, standard), slots)),
                List.of(),
                List.of(),
                List.of(),
                false,
                Spent.NOTHING)));
        return id;
    }
}
