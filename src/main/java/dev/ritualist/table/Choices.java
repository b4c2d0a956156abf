package dev.ritualist.table;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A seat's choices or tools. On the wire it is the list, with the window in each command if there is one. */
public record Choices(@Nullable Long window, List<Choice> list) {

    /** Those among a seat's choices that one character would make. */
    public static List<Choice> of(String character, List<Choice> choices) {
        return choices.stream()
                .filter(choice -> choice.command() instanceof Command<?> command
                        ? character.equals(command.actor())
                        : choice.command().equals(new DiceCommand.RollForMe(character)))
                .toList();
    }
}
