package dev.ritualist.rules.world;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Refusal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A condition in force, named in lower case. With no end it lasts until a night's rest. */
public record Condition(String name, @Nullable Long until) {
    public static final int MOST = 50;

    public static Optional<Refusal> check(List<Condition> conditions) {
        return Refusal.outside(conditions.size(), 0, MOST, "The number of conditions")
                .or(() -> Refusal.first(conditions, each -> Terms.checkRequired(each.name, "A condition")));
    }

    /** A sheet's conditions, however their names were typed. */
    public static List<Condition> entered(@Nullable List<Condition> conditions) {
        return Stream.ofNullable(conditions)
                .flatMap(List::stream)
                .map(each -> new Condition(Terms.of(each.name), each.until))
                .toList();
    }

    public static List<Condition> without(List<Condition> conditions, String name) {
        return conditions.stream().filter(held -> !held.name.equals(name)).toList();
    }

    public boolean outlasts(Condition other) {
        return !Objects.equals(Expiry.later(until, other.until), other.until);
    }

    /** No condition stacks with itself: the later end is kept. */
    public List<Condition> addedTo(List<Condition> conditions) {
        boolean covered = conditions.stream().anyMatch(held -> held.name.equals(name) && !outlasts(held));
        return covered ? conditions : Copy.with(without(conditions, name), this);
    }
}
