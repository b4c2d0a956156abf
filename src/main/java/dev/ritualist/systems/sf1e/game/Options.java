package dev.ritualist.systems.sf1e.game;

import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Field;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** The lists that forms pick from. */
public final class Options {
    private Options() {}

    public static <T> List<Field.Option> of(Collection<T> values, Function<T, String> label) {
        return values.stream()
                .map(value -> new Field.Option(value, label.apply(value)))
                .toList();
    }

    public static Field character(Game game) {
        return Field.of(
                "character", "Character", Field.Kind.ONE, of(game.party().keySet(), game::name));
    }

    public static Field ritual(Collection<Library.Entry> entries) {
        return Field.of(
                "ritual",
                "Ritual",
                Field.Kind.ONE,
                entries.stream()
                        .map(entry -> new Field.Option(entry.id(), entry.name()))
                        .toList());
    }

    public static Field duration(String label) {
        return Field.of("seconds", label, Field.Kind.DURATION, 0, Expiry.LONGEST);
    }
}
