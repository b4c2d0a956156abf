package dev.ritualist.rules;

import org.jspecify.annotations.Nullable;

/**
 * A character as someone enters it, for {@code addCharacter} and {@code editCharacter}. A character's part in the
 * view is also a valid sheet.
 */
public interface Sheet<S> {
    @Nullable
    String id();

    String name();

    /** The same character for a bot, who knows nothing that the GM has yet to hand over. */
    default Sheet<S> forBot() {
        return this;
    }

    /** The command that checks this sheet and writes it under an id, new or not. It is never sent by name. */
    Command<S> writeAs(String id);

    /**
     * This sheet, as after a level-up, with what play has done to the character who has this id: their wounds, what
     * they have spent, and what they have learned.
     */
    Sheet<S> updating(S game, String id);
}
