package dev.ritualist.systems.sf1e.time;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.rules.world.Time;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.party.Conditions;
import dev.ritualist.systems.sf1e.party.RestKind;
import dev.ritualist.systems.sf1e.party.Ritualist;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One character rests. During a ritual it uses up time that they have spent away, and leaves the clock alone. */
public record Rest(String actor, @Nullable RestKind kind) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Roster.has(game, actor)
                .or(() -> game.isCasting() ? longEnoughAway(game) : Optional.empty())
                .or(() -> worthTaking(game.character(actor)));
    }

    @Override
    public void play(Play<Game> play) {
        Long freeSince = null;
        if (play.game().isCasting()) {
            freeSince = freeSince(play.game()) + rest().seconds();
        } else {
            Time.pass(play, rest().seconds());
        }
        play.happen(
                new TimeEvent.Rested(actor, rest(), rest().restore(play.game().character(actor)), freeSince));
    }

    @Override
    public String label(Game game) {
        return "Rest for " + GameTime.words(rest().seconds());
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withDetail(rest().gives());
    }

    private RestKind rest() {
        return requireNonNullElse(kind, RestKind.NIGHT);
    }

    private long freeSince(Game game) {
        return game.casting()
                .circle()
                .freeSince()
                .getOrDefault(actor, game.casting().ledger().began());
    }

    private Optional<Refusal> longEnoughAway(Game game) {
        boolean away = !game.casting().circle().has(actor) && game.clock() - freeSince(game) >= rest().seconds();
        return Refusal.unless(
                away,
                "not-rested",
                () -> game.name(actor) + " must first spend " + GameTime.words(rest().seconds())
                        + " out of the circle.");
    }

    private Optional<Refusal> worthTaking(Ritualist who) {
        return switch (rest()) {
            case TEN_MINUTES ->
                Refusal.unless(
                                who.stamina().current() < who.stamina().max(),
                                "no-need",
                                () -> who.name() + " has lost no Stamina.")
                        .or(() -> Refusal.unless(
                                who.isConscious(),
                                "cannot-act",
                                () -> who.name() + " must be conscious to spend Resolve."))
                        .or(() -> Refusal.unless(
                                who.resolve().current() > 0,
                                "cannot-pay",
                                () -> "This rest takes 1 Resolve Point, and " + who.name() + " has none."));
            case HOUR ->
                Refusal.unless(
                        who.vitals().has(Conditions.EXHAUSTED),
                        "no-need",
                        () -> "An hour's rest eases exhaustion, and " + who.name() + " is not exhausted.");
            case NIGHT -> Optional.empty();
        };
    }
}
