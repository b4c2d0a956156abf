package dev.ritualist.rules;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The GM's word on one check: another DC, advantage or disadvantage, or its result with no roll. */
public record Ruling(
        @Nullable Integer dc, @Nullable Edge edge, @Nullable Outcome result) {
    public static final Ruling NONE = new Ruling(null, null, null);
    public static final int HIGHEST_DC = 100;

    public Optional<Refusal> check() {
        return Refusal.outside(requireNonNullElse(dc, 0), 0, HIGHEST_DC, "A DC");
    }

    /** Players learn a result only when it comes. */
    public String words(Sight sight) {
        List<String> terms = Stream.of(
                        Optional.ofNullable(dc).map(set -> sight.seesDcs() ? "DC " + set : "a hidden DC"),
                        Optional.ofNullable(edge).map(Edge::words),
                        Optional.ofNullable(result).map(set -> sight.gm() ? set.words() : "no roll"))
                .flatMap(Optional::stream)
                .toList();
        return terms.isEmpty() ? "as usual" : Words.list(terms);
    }
}
