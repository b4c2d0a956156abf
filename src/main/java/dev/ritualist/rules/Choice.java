package dev.ritualist.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A command that would be accepted as it stands.
 *
 * @param chance the exact probability that its own roll passes; the table drops it while DCs are hidden
 * @param detail a few words under the label, such as the bonus or the cost
 * @param stakes what could be lost, when the page should ask before sending it
 * @param fields what the player may change in the command
 */
public record Choice(
        Action command,
        String label,
        @Nullable Double chance,
        @Nullable String detail,
        @Nullable String stakes,
        @Nullable List<Field> fields) {

    public static Choice of(Action command, String label) {
        return new Choice(command, label, null, null, null, null);
    }

    public Choice withChance(@Nullable Double chance) {
        return new Choice(command, label, chance, detail, stakes, fields);
    }

    public Choice withDetail(@Nullable String detail) {
        return new Choice(command, label, chance, detail, stakes, fields);
    }

    public Choice withStakes(@Nullable String stakes) {
        return new Choice(command, label, chance, detail, stakes, fields);
    }

    public Choice withFields(List<Field> fields) {
        return new Choice(command, label, chance, detail, stakes, fields.isEmpty() ? null : fields);
    }
}
