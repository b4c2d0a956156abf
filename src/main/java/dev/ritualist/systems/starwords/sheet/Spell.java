package dev.ritualist.systems.starwords.sheet;

import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Two words on a scroll or symbol. Only the name need be entered.
 *
 * @param meaning what the table has agreed that the words do
 * @param effect how it was last cast, or is meant to be
 */
public record Spell(
        @OrEmpty String id,
        String name,
        @Nullable String meaning,
        @Nullable Effect effect,
        @Nullable Bargain bargain) {
    public static Spell named(String name) {
        return new Spell("", name, null, null, null);
    }

    /** With an id that none of the others has. */
    public Spell beside(List<Spell> others) {
        String wanted = Words.id(id.isBlank() ? name : id);
        String free = Words.distinct(
                wanted.isEmpty() ? "spell" : wanted,
                "-",
                each -> others.stream().anyMatch(other -> other.id.equals(each)));
        return new Spell(free, name.strip(), Words.optional(meaning), effect, bargain);
    }

    public Spell withEffect(Effect effect) {
        return new Spell(id, name, meaning, effect, bargain);
    }

    public Spell withBargain(@Nullable Bargain bargain) {
        return new Spell(id, name, meaning, effect, bargain);
    }

    public boolean awaitsAnswer() {
        return bargain != null && !bargain.agreed();
    }

    public @Nullable String drawback() {
        return bargain != null && bargain.agreed() ? bargain.drawback() : null;
    }

    public Power power(int level) {
        return bargain != null && bargain.agreed() ? Power.at(level).plus(bargain.change()) : Power.at(level);
    }

    Optional<Refusal> check() {
        return Refusal.badText(name, 100, "A spell's name")
                .or(() -> Refusal.longText(id, 120, "A spell's id"))
                .or(() -> Refusal.longText(meaning, 1_000, "What a spell does"))
                .or(() -> Optional.ofNullable(effect).flatMap(Effect::check))
                .or(() -> Optional.ofNullable(bargain).flatMap(Bargain::check));
    }
}
