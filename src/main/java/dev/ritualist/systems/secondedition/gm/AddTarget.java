package dev.ritualist.systems.secondedition.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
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
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Encounter;
import dev.ritualist.systems.secondedition.game.Extra;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds a quick target, or with a master a minion. One that comes mid-encounter goes last. */
public record AddTarget(
        String name,
        int level,
        @Nullable Integer ac,
        @Nullable Integer hp,
        @Nullable Integer fortitude,
        @Nullable Integer reflex,
        @Nullable Integer will,
        @Nullable Integer spellDc,
        boolean undead,
        @Nullable String master)
        implements Move {
    public static AddTarget of(String name, int level, @Nullable String master) {
        return new AddTarget(name, level, null, null, null, null, null, null, false, master);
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
        QuickTarget.requireRoom(game);
        if (master != null) {
            Minions.requireRoom(game, master);
        }
    }

    @Override
    public void play(Play<Game> play) {
        String id = new QuickTarget(name, level, ac, hp, fortitude, reflex, will, spellDc, undead)
                .enter(play, new Extra(master, null, 0, false));
        Deed.APPEARED.tell(play, id);
        Encounter encounter = play.game().scene().encounter();
        if (encounter != null && master == null) {
            play.happen(new Ledger.EncounterSet(encounter.withOrder(Copy.with(encounter.order(), id))));
        }
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, master == null ? "Add a quick target" : "Add a minion")
                .withDetail("Numbers left out follow from its level")
                .withFields(Fields.useful(
                        Field.of("name", "Name", Field.Kind.TEXT),
                        Field.of("level", "Level", Field.Kind.NUMBER, Levels.LOWEST, Levels.HIGHEST),
                        Field.of("ac", "AC", Field.Kind.NUMBER, 0, Require.HIGHEST_DC),
                        Field.of("hp", "HP", Field.Kind.NUMBER, 1, Pool.MOST),
                        Field.of("fortitude", "Fortitude", Field.Kind.NUMBER, Bonus.LOWEST, Bonus.HIGHEST),
                        Field.of("reflex", "Reflex", Field.Kind.NUMBER, Bonus.LOWEST, Bonus.HIGHEST),
                        Field.of("will", "Will", Field.Kind.NUMBER, Bonus.LOWEST, Bonus.HIGHEST),
                        Field.of("spellDc", "Spell DC", Field.Kind.NUMBER, 0, Require.HIGHEST_DC),
                        Field.of("undead", "Undead", Field.Kind.TOGGLE),
                        Fields.one(
                                "master",
                                "Master",
                                master == null ? List.of() : game.party().keySet(),
                                game::name)));
    }
}
