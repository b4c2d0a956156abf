package dev.ritualist.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line of the log as one reader gets it: readable text, and the same in facts for programs. */
public record Line(String text, List<Fact> facts) {
    public record Fact(String name, Object value) {}

    /** For a happening that this reader may not see, or that is not worth a line. */
    public static final Line NONE = of("");

    public static Line of(String text) {
        return new Line(text, List.of());
    }

    public static Line about(String character, String text) {
        return of(text).with("actor", character);
    }

    /** Sets a fact, unless it is null. The table takes the names type, text, table, replayable, seq, at, via and secret. */
    public Line with(String name, @Nullable Object fact) {
        return fact == null
                ? this
                : new Line(text, Copy.with(Copy.where(facts, other -> !other.name.equals(name)), new Fact(name, fact)));
    }

    /** Goes on to what came of a roll, which is also the fact {@code result}. */
    public Line then(String sentence) {
        return new Line(text + " " + sentence, facts).with("result", sentence);
    }

    public boolean isShown() {
        return !text.isEmpty();
    }
}
