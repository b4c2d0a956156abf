package dev.ritualist.systems.secondedition.ritual;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;

/** The roll that decides the ritual, and spends its cost. */
public record PrimaryCheck(String actor) implements Move {
    @Override
    public void require(Game game) {
        Rituals.in(game, Ceremony.Phase.PRIMARY);
        Rituals.requirePrimary(game, actor);
        long shortfall = Costs.shortfall(game);
        Require.that(
                shortfall == 0,
                "cannot-pay",
                "The cost is still " + game.edition().money(shortfall) + " short. Others can pledge it.");
    }

    @Override
    public void play(Play<Game> play) {
        Ceremony ceremony = Rituals.current(play.game());
        Outcome degree = Deed.PRIMARY_CHECK.checkOnce(play, Checks.primary(play.game(), ceremony));
        if (Checks.drops(ceremony) > 0) {
            Deed.DROPPED.tell(play, null, Words.count(Checks.drops(ceremony), "degree"));
        }
        Rituals.conclude(play, degree);
    }

    @Override
    public String label(Game game) {
        return "Primary check";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        Choice choice = Checks.primary(game, Rituals.current(game)).offer(this, label(game), sight);
        return Costs.price(game) == 0
                ? choice
                : choice.withDetail(choice.detail() + " · " + game.edition().money(Costs.price(game)));
    }
}
