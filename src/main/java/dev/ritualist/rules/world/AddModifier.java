package dev.ritualist.rules.world;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives a character a bonus or penalty to their rolls, for a time or until it is removed. */
public record AddModifier<S extends World<S>>(
        String character,
        String source,
        int value,
        @Nullable String type,
        @Nullable String appliesTo,
        @Nullable Long seconds)
        implements Command<S> {
    @Override
    public Optional<Refusal> check(S game) {
        return Roster.has(game, character)
                .or(() -> Expiry.check(seconds))
                .or(() -> Bonus.check(Copy.with(game.member(character).modifiers(), bonus(game)), game.lexicon()));
    }

    @Override
    public void play(Play<S> play) {
        S game = play.game();
        Bonus bonus = bonus(game);
        String rolls = game.lexicon().rolls().stream()
                .filter(option -> option.value().equals(bonus.appliesTo()))
                .findFirst()
                .orElseThrow()
                .label();
        play.happen(new WorldEvent.ModifierAdded<>(character, bonus, rolls, game.clock()));
    }

    @Override
    public Choice offer(S game, Sight sight) {
        List<Field.Option> rolls = game.lexicon().rolls();
        return Choice.of(this, "Add a modifier")
                .withFields(Fields.useful(
                        Fields.character(game),
                        Field.of("source", "From", Field.Kind.TEXT),
                        Field.of("value", "Bonus or penalty", Field.Kind.NUMBER, Bonus.LOWEST, Bonus.HIGHEST),
                        Fields.term("type", "Type, if any", game.lexicon().bonusTypes()),
                        Field.of("appliesTo", "On", Field.Kind.ONE, rolls.size() > 1 ? rolls : List.of()),
                        Fields.duration("For (0 is until removed)")));
    }

    private Bonus bonus(S game) {
        return new Bonus(
                source.strip(),
                Terms.optional(type),
                value,
                requireNonNullElse(appliesTo, Bonus.ALL),
                Expiry.after(game.clock(), seconds));
    }
}
