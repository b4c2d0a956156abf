package dev.ritualist.rules.world;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Edge;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The fields that forms share. */
public final class Fields {
    public static final Field EDGE = optional("edge", "Rolled with", "One die", List.of(Edge.values()), Edge::words);

    private Fields() {}

    public static <T> List<Field.Option> options(Collection<T> values, Function<T, String> label) {
        return Copy.each(values, value -> new Field.Option(value, label.apply(value)));
    }

    public static <T> Field one(String name, String label, Collection<T> values, Function<T, String> words) {
        return Field.of(name, label, Field.Kind.ONE, options(values, words));
    }

    /** One of the values, or the first option, whose empty value stands for leaving the field out. */
    public static <T> Field optional(
            String name, String label, String none, List<T> values, Function<T, String> words) {
        List<Field.Option> some = options(values, words.andThen(Words::title));
        return Field.of(
                name,
                label,
                Field.Kind.ONE,
                Stream.concat(Stream.of(new Field.Option("", none)), some.stream())
                        .toList());
    }

    /** Any text, with suggestions. */
    public static Field term(String name, String label, List<String> suggestions) {
        return Field.of(name, label, Field.Kind.TEXT, options(suggestions, Words::title));
    }

    public static Field character(World<?> game) {
        return one("character", "Character", game.party().keySet(), game::name);
    }

    public static Field duration(String label) {
        return Field.of("seconds", label, Field.Kind.DURATION, 0, Expiry.LONGEST);
    }

    /** These, without any that has an empty list of options. */
    public static List<Field> useful(Field... fields) {
        return Copy.where(
                List.of(fields),
                field -> field.options() == null || !field.options().isEmpty());
    }

    /** Refuses a value that is not among the options. {@code what} begins the sentence. */
    public static Optional<Refusal> oneOf(List<Field.Option> options, String value, String what) {
        List<String> allowed = Copy.each(options, option -> option.value().toString());
        return Refusal.unless(
                allowed.contains(value),
                "invalid",
                () -> what + " must be " + Words.list(allowed, "or") + ", not " + Words.quote(value) + ".");
    }
}
