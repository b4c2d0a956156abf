package dev.ritualist.systems.starwords.bargain;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.game.Require;
import dev.ritualist.systems.starwords.sheet.Bargain;
import dev.ritualist.systems.starwords.sheet.Power;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The GM offers another row of the chart for one spell, at a price. A number that is left out stays as it is. */
public record OfferBargain(
        String character,
        String spell,
        String drawback,
        @Nullable Integer dice,
        @Nullable Integer statuses,
        @Nullable Integer bouts,
        @Nullable Integer rounds,
        @Nullable Integer turns)
        implements Command<Game> {
    /** One more status effect, for the first spell that has no bargain if there is one. */
    public static Optional<Command<Game>> suggested(Game game) {
        return game.party().values().stream()
                .flatMap(who -> who.spells().stream().map(spell -> Map.entry(who, spell)))
                .min(Comparator.comparing(held -> held.getValue().bargain() != null))
                .map(held -> new OfferBargain(
                        held.getKey().id(),
                        held.getValue().id(),
                        "You cannot speak until dawn.",
                        null,
                        Power.at(held.getKey().level()).statuses() + 1,
                        null,
                        null,
                        null));
    }

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.spell(game, character, spell)
                .or(() -> power(game).check(0))
                .or(() -> bargain(game).check());
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        play.happen(new BargainEvent.BargainOffered(
                character, game.member(character).spell(spell).orElseThrow().withBargain(bargain(game)), power(game)));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Offer a bargain")
                .withDetail("More power for one spell, at a price")
                .withFields(fields(game));
    }

    @Override
    public Preview preview(Game game, Sight sight) {
        return game.party().containsKey(character) ? new Preview(List.of(), fields(game), null) : Preview.NOTHING;
    }

    private List<Field> fields(Game game) {
        List<Field.Option> spells = game.member(character).spells().stream()
                .map(held -> new Field.Option(held.id(), held.name()))
                .toList();
        return List.of(
                Fields.character(game),
                Field.of("spell", "Spell", Field.Kind.ONE, spells),
                Field.of("drawback", "The drawback", Field.Kind.TEXT),
                number("dice", "Damage dice"),
                number("statuses", "Status effects"),
                number("bouts", "Bouts"),
                number("rounds", "Rounds"),
                number("turns", "Turns"));
    }

    private static Field number(String name, String label) {
        return Field.of(name, label, Field.Kind.NUMBER, 0, Power.MOST);
    }

    private Power power(Game game) {
        Power chart = chart(game);
        return new Power(
                requireNonNullElse(dice, chart.dice()),
                requireNonNullElse(statuses, chart.statuses()),
                requireNonNullElse(bouts, chart.bouts()),
                requireNonNullElse(rounds, chart.rounds()),
                requireNonNullElse(turns, chart.turns()));
    }

    private Bargain bargain(Game game) {
        return new Bargain(power(game).minus(chart(game)), drawback.strip(), false);
    }

    private Power chart(Game game) {
        return Power.at(game.member(character).level());
    }
}
