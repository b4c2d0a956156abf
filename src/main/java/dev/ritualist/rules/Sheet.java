package dev.ritualist.rules;

import org.jspecify.annotations.Nullable;

/**
 * A character as someone enters it, for {@code addCharacter} and {@code editCharacter}. A character's part in the
 * view is also a valid sheet.
 */
public interface Sheet<S> {
    /** For the games whose players do not see the whole library. */
    Setting GM_GIVES_RITUALS = Setting.toggle(
            "gmGivesRituals",
            "Only the GM gives out the GM's rituals",
            "A player cannot read one that you added by writing it on their own sheet.",
            false);

    @Nullable
    String id();

    String name();

    /** The same character for a bot, who knows nothing that the GM has yet to hand over. */
    default Sheet<S> forBot() {
        return this;
    }

    /** Whether it lists a ritual that the GM has added since the {@code start}, and that nobody has been given. */
    default boolean uncoversRitual(S start, S game) {
        return false;
    }

    /** The command that checks this sheet and writes it under an id, new or not. It is never sent by name. */
    Command<S> writeAs(String id);

    /**
     * This sheet, as after a level-up, with what play has done to the character who has this id: their wounds, what
     * they have spent, and what they have learned.
     */
    Sheet<S> updating(S game, String id);
}
