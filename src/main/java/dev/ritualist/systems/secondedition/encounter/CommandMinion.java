package dev.ritualist.systems.secondedition.encounter;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Extra;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.sheet.Creature;
import org.jspecify.annotations.Nullable;

/** One action of the master's buys two of the minion's. A summon is commanded by sustaining its spell. With no actor the GM commands for a quick target. */
public record CommandMinion(@Nullable String actor, String minion) implements Move {
    @Override
    public void require(Game game) {
        Acts.encounter(game);
        Creature who = Acts.mayActAs(game, master(game), 1);
        Extra role = Minions.of(game, who.id(), minion);
        Require.that(role.summons() == null, "bad-target", "Sustain the spell to command a summoned creature.");
        Require.that(!role.commanded(), "no-need", "A minion acts only once a turn.");
        Require.that(Health.canSpeak(game, who), "cannot-act", who.name() + " cannot speak.");
    }

    @Override
    public void play(Play<Game> play) {
        Acts.spend(play, master(play.game()), 1);
        Minions.command(play, minion, Deed.COMMANDED);
    }

    @Override
    public String label(Game game) {
        return "Command " + minion;
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withDetail("1 action");
    }

    private String master(Game game) {
        return actor == null ? game.scene().turnTaker(minion) : actor;
    }
}
