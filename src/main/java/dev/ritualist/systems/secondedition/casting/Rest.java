package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Time;
import dev.ritualist.systems.secondedition.check.Ailment;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Spent;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The whole party sleeps. The GM may call for it with no actor. */
public record Rest(@Nullable String actor) implements Move {
    private static final long NIGHT = 8 * GameTime.HOUR;
    private static final List<String> OUTLAST_SLEEP = List.of(Ailment.DEAD, Ailment.DRAINED);

    @Override
    public void require(Game game) {
        Acts.timeCanPass(game);
        if (actor != null) {
            Acts.free(game, actor);
        }
        Require.that(
                game.scene().open().keySet().stream().noneMatch(game::isCharacter),
                "busy",
                "Someone is in the middle of a long cast.");
    }

    @Override
    public void play(Play<Game> play) {
        Deed.RESTED.tell(play, null);
        Time.pass(play, NIGHT);
        recover(play, id -> true);
        play.openWindow();
    }

    /** What a night's sleep does. Quick targets and minions only get their slots back. */
    public static void recover(Play<Game> play, Predicate<String> sleeps) {
        play.game().scene().extras().keySet().forEach(id -> Acts.spent(play, id, spent -> Spent.NOTHING));
        for (Creature who : play.game().characters()) {
            if (sleeps.test(who.id()) && !Health.is(play.game(), who, Ailment.DEAD)) {
                Time.endConditions(
                        play,
                        who.id(),
                        held -> held.until() == null
                                && !OUTLAST_SLEEP.contains(
                                        Ailment.of(held.name()).kind()));
                Health.ease(
                        play,
                        who.id(),
                        ailment -> ailment.kind().equals(Ailment.DRAINED)
                                && ailment.cause().isEmpty(),
                        1);
                Health.heal(play, who.id(), Math.max(1, who.attributes().constitution()) * who.level());
                Acts.spent(play, who.id(), Spent::rested);
            }
        }
    }

    @Override
    public String label(Game game) {
        return "Rest for the night";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withDetail("8 hours, for the whole party");
    }

    @Override
    public String tooLate(Game game) {
        return "The game moved on before that arrived, so nobody has rested twice.";
    }
}
