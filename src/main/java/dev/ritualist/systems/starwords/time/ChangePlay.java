package dev.ritualist.systems.starwords.time;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.sheet.Measure;
import java.util.Optional;

/** Goes over to combat, exploration or travel. Rounds and Turns that a spell has left carry over one for one. */
public record ChangePlay(Measure to) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Refusal.unless(
                to != game.moment().measure(), "not-now", () -> "Play is already counted in " + to.title() + "s.");
    }

    @Override
    public void play(Play<Game> play) {
        long clock = play.game().clock();
        play.happen(new TimeEvent.MomentBegan(to, 1));
        play.game().enchantments().stream()
                .filter(each -> to != Measure.BOUT && each.measure() != Measure.BOUT && each.measure() != to)
                .forEach(each -> play.happen(new TimeEvent.SpellRecounted(each.lasting(to, each.left(clock), clock))));
        play.openWindow();
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(
                        this,
                        switch (to) {
                            case BOUT -> "Fight";
                            case ROUND -> "Explore";
                            case TURN -> "Travel";
                        })
                .withDetail("Play in " + to.title() + "s");
    }
}
