package dev.ritualist.systems.starwords.time;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Time;
import dev.ritualist.systems.starwords.cast.Casts;
import dev.ritualist.systems.starwords.game.Enchantment;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.game.Moment;
import dev.ritualist.systems.starwords.sheet.Measure;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Ends the Bout, Round or Turn, and so resolves every declared spell. {@code seconds} is how long a Turn took. */
public record Advance(@Nullable Long seconds) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Expiry.check(seconds)
                .or(() -> Refusal.unless(
                        seconds == null || game.moment().measure() == Measure.TURN,
                        "invalid",
                        () -> "Only a Turn has a length to set."));
    }

    @Override
    public void play(Play<Game> play) {
        Moment ending = play.game().moment();
        long length = requireNonNullElse(seconds, ending.measure().seconds());
        if (ending.measure() == Measure.TURN) {
            countDown(play);
        }
        ending.casts().forEach(cast -> Casts.resolve(play, cast, play.game().clock() + length));
        Time.pass(play, length);
        play.happen(new TimeEvent.MomentBegan(ending.measure(), ending.number() + 1));
        play.openWindow();
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        Moment moment = game.moment();
        boolean travel = moment.measure() == Measure.TURN;
        return Choice.of(
                        travel ? new Advance(GameTime.HOUR) : this,
                        "End the " + moment.measure().title())
                .withDetail(
                        moment.casts().isEmpty()
                                ? "Nobody is casting"
                                : "Rolls " + Words.count(moment.casts().size(), "spell"))
                .withFields(travel ? List.of(Fields.duration("The Turn took")) : List.of());
    }

    /** However short a Turn is, it outlasts any count of Bouts. */
    private static void countDown(Play<Game> play) {
        for (Enchantment each : play.game().enchantments()) {
            boolean goesOn = each.measure() == Measure.TURN && each.ends() > 1;
            play.happen(
                    goesOn
                            ? new TimeEvent.SpellRecounted(each.lasting(Measure.TURN, each.ends() - 1, 0))
                            : new TimeEvent.SpellEnded(each));
        }
    }
}
