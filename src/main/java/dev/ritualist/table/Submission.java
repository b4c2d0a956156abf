package dev.ritualist.table;

import dev.ritualist.rules.Action;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A command with what any command may carry besides its own fields. */
public record Submission(
        Action action, @Nullable Long window, @Nullable List<Integer> faces, boolean secret) {
    public static Submission of(Action action) {
        return new Submission(action, null, null, false);
    }
}
