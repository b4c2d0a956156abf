package dev.ritualist.systems.secondedition.game;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The choices made as a spell takes effect: whom it is for, what it counteracts, and any words that it needs. */
public record Aim(
        List<String> targets,
        @Nullable Integer effect,
        @Nullable String words) {
    /** The words, unless they are blank. */
    public Optional<String> said() {
        return Optional.ofNullable(words).map(String::strip).filter(text -> !text.isEmpty());
    }

    /** Without any target that has left the game since. */
    public Aim present(Game game) {
        return new Aim(targets.stream().filter(game.party()::containsKey).toList(), effect, words);
    }
}
