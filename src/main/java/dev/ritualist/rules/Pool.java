package dev.ritualist.rules;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Points that are spent and regained, such as Hit Points. */
public record Pool(int current, int max) {
    public static final int MOST = 100_000;

    /** A pool as someone enters it. Either number stands for both. */
    public record Entered(
            @Nullable Integer current, @Nullable Integer max) {}

    /** {@code usual} is its size if nothing was entered. */
    public static Pool of(@Nullable Entered entered, int usual) {
        Entered given = requireNonNullElse(entered, new Entered(null, null));
        int max = requireNonNullElse(given.max, requireNonNullElse(given.current, usual));
        return new Pool(requireNonNullElse(given.current, max), max);
    }

    public static Pool full(int max) {
        return new Pool(max, max);
    }

    public Pool lose(int points) {
        return new Pool(Math.max(0, current - points), max);
    }

    /** Regains points up to the maximum. A pool that a boon has put above it stays there. */
    public Pool regain(int points) {
        return new Pool(Math.max(current, Math.min(max, current + points)), max);
    }

    /** A pool may be above its maximum. {@code what} is its name, such as "HP". */
    public Optional<Refusal> check(String what) {
        return Refusal.outside(current, 0, MOST, "Current " + what)
                .or(() -> Refusal.outside(max, 0, MOST, "Maximum " + what));
    }

    /** Such as "26/30". */
    public String words() {
        return current + "/" + max;
    }

    /** As many points short of a newer sheet's maximum. A new maximum neither fells nor revives anyone. */
    public Entered under(@Nullable Entered newer) {
        int most = of(newer, max).max;
        boolean spent = current == 0 && max > 0;
        return new Entered(spent ? 0 : Math.max(Math.min(1, most), current + most - max), most);
    }

    public Pool refilled() {
        return regain(max);
    }
}
