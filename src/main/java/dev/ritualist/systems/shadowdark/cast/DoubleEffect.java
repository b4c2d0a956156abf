package dev.ritualist.systems.shadowdark.cast;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.rules.world.Terms;
import dev.ritualist.systems.shadowdark.game.Casting;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.spell.Span;
import java.util.List;
import java.util.Optional;

/** Uses a natural 20 to double one of the spell's numbers. One that the spell does not list is for the GM to apply. */
public record DoubleEffect(String actor, String number) implements Command<Game> {
    /** With the first of the spell's numbers, if there is anything to double. */
    public static Optional<Command<Game>> suggested(Game game, String actor) {
        return critical(game, actor)
                .map(casting -> new DoubleEffect(
                        actor, names(casting).stream().findFirst().orElse("range")));
    }

    @Override
    public Optional<Refusal> check(Game game) {
        return Roster.has(game, actor)
                .or(() -> Refusal.unless(
                        critical(game, actor).isPresent(),
                        "no-critical",
                        () -> "Each natural 20 doubles one number, and " + game.name(actor) + " has none to use."))
                .or(() -> Terms.checkRequired(number, "What is doubled"));
    }

    @Override
    public void play(Play<Game> play) {
        Casting casting = critical(play.game(), actor).orElseThrow();
        String named = Span.of(casting.spell().duration())
                .filter(span -> Terms.of(number).equals("duration"))
                .map(span -> span.figure().name())
                .orElse(number.strip());
        String doubled = names(casting).stream()
                .filter(named::equalsIgnoreCase)
                .findFirst()
                .orElse(named);
        play.happen(new CastEvent.EffectDoubled(casting.doubling(false, doubled)));
    }

    @Override
    public String label(Game game) {
        return "Double a number";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        Casting casting = critical(game, actor).orElseThrow();
        return Choice.of(this, label(game))
                .withDetail("A natural 20 on " + casting.spell().name())
                .withFields(List.of(Fields.term("number", "What to double", names(casting))));
    }

    private static Optional<Casting> critical(Game game, String actor) {
        return game.castingsBy(actor).filter(Casting::mayDouble).reduce((earlier, later) -> later);
    }

    private static List<String> names(Casting casting) {
        return casting.numbers().stream().map(Casting.Amount::name).toList();
    }
}
