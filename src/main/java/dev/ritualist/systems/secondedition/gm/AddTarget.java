package dev.ritualist.systems.secondedition.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.secondedition.check.Levels;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.encounter.Minions;
import dev.ritualist.systems.secondedition.encounter.QuickTarget;
import dev.ritualist.systems.secondedition.encounter.Turns;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Extra;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds a quick target, or with a master a minion.
 *
 * @param slots how many of each rank that its level can cast
 * @param spawnedBy the summoned creature that made it, with which it reverts
 */
public record AddTarget(
        String name,
        int level,
        @Nullable Integer ac,
        @Nullable Integer hp,
        @Nullable Integer fortitude,
        @Nullable Integer reflex,
        @Nullable Integer will,
        @Nullable Integer spellDc,
        @Nullable Integer slots,
        boolean undead,
        @Nullable String master,
        @Nullable String spawnedBy)
        implements Move {
    public static AddTarget of(String name, int level, @Nullable String master) {
        return new AddTarget(name, level, null, null, null, null, null, null, null, false, master, null);
    }

    /** A match for the party's average level. */
    public static AddTarget suggested(Game game) {
        return of(
                "Foe",
                (int) game.characters().stream()
                        .mapToInt(Creature::level)
                        .average()
                        .orElse(1),
                null);
    }

    @Override
    public void require(Game game) {
        Require.text(name, 60, "The name");
        Require.within(level, Levels.LOWEST, Levels.HIGHEST, "The level");
        Require.within(ac, 0, Require.HIGHEST_DC, "AC");
        Require.within(spellDc, 0, Require.HIGHEST_DC, "The spell DC");
        Require.within(hp, 1, Pool.MOST, "HP");
        Stream.of(fortitude, reflex, will).forEach(save -> Require.within(save, Bonus.LOWEST, Bonus.HIGHEST, "A save"));
        Require.within(slots, 0, 30, "The slots of one rank");
        Require.that(
                spawnedBy == null || summons(game).contains(spawnedBy),
                "bad-target",
                "Only what a summoned creature spawns is tied to it.");
        QuickTarget.requireRoom(game);
        if (master != null) {
            Minions.requireRoom(game, master);
        }
    }

    @Override
    public void play(Play<Game> play) {
        int ranks = Math.min(Spell.HIGHEST_RANK, Math.max(1, Levels.half(level)));
        List<Integer> byRank = slots == null ? List.of() : Collections.nCopies(1 + ranks, slots);
        String id = new QuickTarget(name, level, ac, hp, fortitude, reflex, will, spellDc, byRank, undead)
                .enter(play, Extra.of(master, null, spawnedBy, play.game().clock()));
        Deed.APPEARED.tell(play, id);
        if (master == null) {
            Turns.join(play, id);
        }
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, master == null ? "Add a quick target" : "Add a minion")
                .withDetail("Numbers left out follow from its level")
                .withFields(Stream.concat(
                                Fields.useful(
                                        Field.of("name", "Name", Field.Kind.TEXT),
                                        Field.of("level", "Level", Field.Kind.NUMBER, Levels.LOWEST, Levels.HIGHEST),
                                        Field.of("ac", "AC", Field.Kind.NUMBER, 0, Require.HIGHEST_DC),
                                        Field.of("hp", "HP", Field.Kind.NUMBER, 1, Pool.MOST),
                                        Field.of(
                                                "fortitude",
                                                "Fortitude",
                                                Field.Kind.NUMBER,
                                                Bonus.LOWEST,
                                                Bonus.HIGHEST),
                                        Field.of("reflex", "Reflex", Field.Kind.NUMBER, Bonus.LOWEST, Bonus.HIGHEST),
                                        Field.of("will", "Will", Field.Kind.NUMBER, Bonus.LOWEST, Bonus.HIGHEST),
                                        Field.of("spellDc", "Spell DC", Field.Kind.NUMBER, 0, Require.HIGHEST_DC),
                                        Field.of("slots", "Slots of each rank", Field.Kind.NUMBER, 0, 30),
                                        Field.of("undead", "Undead", Field.Kind.TOGGLE),
                                        Fields.one(
                                                "master",
                                                "Master",
                                                master == null
                                                        ? List.of()
                                                        : game.party().keySet(),
                                                game::name))
                                        .stream(),
                                Stream.of(Fields.optional(
                                                "spawnedBy",
                                                "Spawned by",
                                                "No summoned creature",
                                                summons(game),
                                                game::name))
                                        .filter(field -> !summons(game).isEmpty()))
                        .toList());
    }

    private static List<String> summons(Game game) {
        return game.scene().extras().keySet().stream()
                .filter(id -> Minions.role(game, id).summons() != null)
                .toList();
    }
}
