package dev.ritualist.systems.shadowdark.spell;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Terms;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A spell as a character knows or carries it, or as the library lists it.
 *
 * @param classes whose lists it is on, in lower case
 * @param duration in the book's words, such as "Focus", "Instant" or "5 rounds"
 * @param save what a target rolls to resist it, if it allows that
 * @param saveDc its own save DC, for tables that do not save against the casting roll
 * @param extra whether it is known on top of the spells for the character's level, as by a talent
 * @param lock what keeps it from being cast, if anything does
 */
public record Spell(
        String id,
        String name,
        int tier,
        List<String> classes,
        String range,
        String duration,
        String description,
        List<Figure> numbers,
        @Nullable String save,
        @Nullable Integer saveDc,
        boolean advantage,
        Source source,
        boolean extra,
        @Nullable Lock lock) {
    public static final int HIGHEST_TIER = 5;
    public static final int HIGHEST_DC = 100;

    public enum Source {
        KNOWN,
        SCROLL,
        WAND
    }

    public int dc() {
        return 10 + tier;
    }

    public boolean needsFocus() {
        return duration.equalsIgnoreCase("focus");
    }

    /** "Sleep", or "Scroll of Sleep". */
    public String title() {
        return switch (source) {
            case KNOWN -> name;
            case SCROLL -> "Scroll of " + name;
            case WAND -> "Wand of " + name;
        };
    }

    public @Nullable Penance penance() {
        return lock == null ? null : lock.penance();
    }

    public Spell withLock(@Nullable Lock lock) {
        return with(id, lock);
    }

    public Spell withId(String id) {
        return with(id, lock);
    }

    public Optional<Refusal> check() {
        return Refusal.badText(name, 80, "A spell's name")
                .or(() -> Refusal.unless(
                        tier != 0, "invalid", () -> Words.quote(name) + " is not in the library, so give its tier."))
                .or(() -> Refusal.outside(tier, 1, HIGHEST_TIER, "The tier of " + name))
                .or(() -> Refusal.outside(classes.size(), 0, 10, "The number of classes"))
                .or(() -> Refusal.first(classes, each -> Terms.checkRequired(each, "A class")))
                .or(() -> Refusal.badText(range, 60, "The range of " + name))
                .or(() -> Refusal.badText(duration, 60, "The duration of " + name))
                .or(() -> Span.of(duration).flatMap(span -> span.figure().check()))
                .or(() -> Refusal.longText(description, 4_000, "The description of " + name))
                .or(() -> Refusal.outside(numbers.size(), 0, 6, "The count of numbers in " + name))
                .or(() -> Refusal.first(numbers, Figure::check))
                .or(() -> Refusal.longText(save, 100, "The save against " + name))
                .or(() -> Refusal.outside(requireNonNullElse(saveDc, 0), 0, HIGHEST_DC, "A save DC"))
                .or(() -> Optional.ofNullable(penance()).flatMap(Penance::check));
    }

    private Spell with(String id, @Nullable Lock lock) {
        return new Spell(
                id,
                name,
                tier,
                classes,
                range,
                duration,
                description,
                numbers,
                save,
                saveDc,
                advantage,
                source,
                extra,
                lock);
    }
}
