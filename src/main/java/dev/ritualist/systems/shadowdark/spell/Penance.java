package dev.ritualist.systems.shadowdark.spell;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Share;
import dev.ritualist.rules.Words;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a priest owes for a spell.
 *
 * @param gold the sacrifice asked for, in gp
 * @param task the GM's words, once they have set the penance
 * @param offered what the priest has done about it, which awaits the GM's verdict
 */
public record Penance(
        long gold, @Nullable String task, @Nullable Offer offered) {
    private static final List<Integer> GUIDE = List.of(5, 20, 40, 90, 150);
    private static final int LONGEST = 500;

    public record Offer(long gold, @Nullable String deed) {
        public String words() {
            return gold == 0 && deed != null
                    ? deed
                    : Words.number(gold) + " gp" + (deed == null ? "" : ", and " + deed);
        }
    }

    public static Penance guide(int tier) {
        return new Penance(GUIDE.get(tier - 1), null, null);
    }

    public Optional<Refusal> check() {
        Offer offer = requireNonNullElse(offered, new Offer(0, null));
        return Refusal.first(List.of(gold, offer.gold), sum -> Refusal.outside(sum, 0, Share.MOST_MONEY, "A sacrifice"))
                .or(() -> Refusal.longText(task, LONGEST, "A penance"))
                .or(() -> Refusal.longText(offer.deed, LONGEST, "A penance"));
    }
}
