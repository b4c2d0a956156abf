package dev.ritualist.rules;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A move in a game of state {@code S}, which knows whether it is legal and what comes of it. */
public interface Command<S> extends Action {
    /** The character whose player may send this. With none, only the GM may. */
    default @Nullable String actor() {
        return null;
    }

    /**
     * Why this is barred now, if it is. It is the one test of legality, for offering a choice and for accepting it.
     * Players read the message, so it names no DC.
     */
    Optional<Refusal> check(S game);

    /** Carries out a command that passed its check. With physical dice it runs again for each roll entered. */
    void play(Play<S> play);

    /** Its name on a button, legal or not. */
    default String label(S game) {
        return Vocabulary.titleOf(getClass());
    }

    /** A legal command as a choice. */
    default Choice offer(S game, Sight sight) {
        return Choice.of(this, label(game));
    }

    /** What to show someone who is still filling this in. The command may be illegal as it stands. */
    default Preview preview(S game, Sight sight) {
        return Preview.NOTHING;
    }

    /** The character who may reserve this move for their own go-ahead, because it puts their ritual at stake. */
    default Optional<String> reservableBy(S game) {
        return Optional.empty();
    }

    /** What to tell someone who sent this for a window that has shut. */
    default String tooLate(S game) {
        return "Too late: the game moved on before that arrived. Nothing was spent.";
    }
}
