package dev.ritualist.rules;

import java.util.List;
import java.util.Optional;

/** A house rule: its field, a line that explains it, and the value that it starts with. */
public record Setting(Field field, String help, Object initial) {
    public static Setting toggle(String name, String label, String help, boolean initial) {
        return new Setting(Field.of(name, label, Field.Kind.TOGGLE), help, initial);
    }

    public String name() {
        return field.name();
    }

    public Optional<Refusal> check(Object value) {
        String what = "The setting \"" + name() + "\"";
        if (field.options() != null) {
            List<Object> allowed =
                    field.options().stream().map(Field.Option::value).toList();
            return Refusal.unless(allowed.contains(value), "invalid", () -> what + " must be one of " + allowed + ".");
        }
        if (field.min() != null && field.max() != null) {
            return value instanceof Integer number
                    ? Refusal.outside(number, field.min(), field.max(), what)
                    : Refusal.of("invalid", what + " must be a whole number up to " + field.max() + ".");
        }
        return Refusal.unless(value instanceof Boolean, "invalid", () -> what + " must be true or false.");
    }
}
