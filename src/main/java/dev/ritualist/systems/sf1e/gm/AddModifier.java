package dev.ritualist.systems.sf1e.gm;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Options;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.party.Bonus;
import dev.ritualist.systems.sf1e.party.Terms;
import dev.ritualist.systems.sf1e.script.Skills;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives a character a bonus or penalty to their ritual rolls, for a time or until it is removed. */
public record AddModifier(
        String character,
        String source,
        int value,
        @Nullable String type,
        @Nullable String appliesTo,
        @Nullable Long seconds)
        implements Command<Game> {

    private static final List<Field> FIELDS = List.of(
            Field.of("source", "From", Field.Kind.TEXT),
            Field.of("value", "Bonus or penalty", Field.Kind.NUMBER, Bonus.LOWEST, Bonus.HIGHEST),
            Field.of(
                    "type",
                    "Type, if any",
                    Field.Kind.TEXT,
                    Options.of(
                            List.of(Bonus.CIRCUMSTANCE, "divine", "enhancement", "insight", "luck", "morale"),
                            Words::title)),
            Field.of(
                    "appliesTo",
                    "On",
                    Field.Kind.ONE,
                    Options.of(
                            Stream.of(Bonus.GROUPS, Skills.SAVES, Skills.ALL)
                                    .flatMap(List::stream)
                                    .toList(),
                            AddModifier::rolls)),
            Options.duration("For (0 is until removed)"));

    static String rolls(String appliesTo) {
        if (appliesTo.equals(Bonus.ALL)) {
            return "skills and saves";
        }
        return Bonus.GROUPS.contains(appliesTo) ? appliesTo : Skills.title(appliesTo);
    }

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.character(game, character)
                .or(() -> Expiry.check(seconds))
                .or(() -> bonus(game).check())
                .or(() -> Refusal.outside(
                        game.character(character).modifiers().size() + 1L, 0, Bonus.MOST, "The number of modifiers"));
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new GmEvent.ModifierAdded(
                character, bonus(play.game()), play.game().clock()));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Add a modifier")
                .withFields(Stream.concat(Stream.of(Options.character(game)), FIELDS.stream())
                        .toList());
    }

    private Bonus bonus(Game game) {
        return new Bonus(
                source.strip(),
                Terms.optional(type),
                value,
                requireNonNullElse(appliesTo, Bonus.ALL),
                Expiry.after(game.clock(), seconds));
    }
}
