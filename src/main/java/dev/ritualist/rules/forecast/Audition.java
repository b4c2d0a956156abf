package dev.ritualist.rules.forecast;

import dev.ritualist.rules.Command;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A party trying a ritual out, away from any table.
 *
 * @param game with whatever they lacked for it supplied
 * @param notes who takes part, and what was supplied
 */
public record Audition<S>(S game, Command<S> begin, List<String> notes) {
    /** The ritual and the characters are ids. What is left out is chosen for them. */
    public record Wish(
            String ritual,
            @Nullable Integer level,
            @Nullable String leader,
            @Nullable List<String> assistants) {}
}
