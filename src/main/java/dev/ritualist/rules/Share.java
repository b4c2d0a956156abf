package dev.ritualist.rules;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One character's part of a price, as pledged or as paid. */
public record Share(long credits, List<Offering> offerings) {
    public static final Share NOTHING = new Share(0, List.of());
    public static final long MOST_MONEY = 1_000_000_000_000L;
    private static final int MOST_OFFERINGS = 50;

    public static Share of(@Nullable Long credits, @Nullable List<Offering> offerings) {
        return new Share(requireNonNullElse(credits, 0L), requireNonNullElse(offerings, List.of()));
    }

    public static long worth(Collection<Share> shares) {
        return shares.stream().mapToLong(Share::worth).sum();
    }

    public long worth() {
        return credits + offerings.stream().mapToLong(Offering::value).sum();
    }

    public Share plus(Share other) {
        return new Share(
                credits + other.credits,
                Stream.concat(offerings.stream(), other.offerings.stream()).toList());
    }

    /** This share, from someone who now has only so much money. */
    public Share within(long purse) {
        return new Share(Math.min(credits, purse), offerings);
    }

    public Optional<Refusal> check() {
        Optional<Refusal> fault = Refusal.outside(credits, 0, MOST_MONEY, "The amount")
                .or(() -> Refusal.outside(offerings.size(), 0, MOST_OFFERINGS, "The number of offerings"));
        for (Offering offering : offerings) {
            fault = fault.or(() -> Refusal.badText(offering.name(), 100, "An offering's name"))
                    .or(() -> Refusal.outside(offering.value(), 0, MOST_MONEY, "An offering's value"));
        }
        return fault;
    }

    /** Such as "ruby (500)" and "200 credits", where {@code coin} is "credit". */
    public List<String> words(String coin) {
        List<String> things = offerings.stream().map(Offering::toString).toList();
        return credits == 0 ? things : Copy.with(things, Words.count(credits, coin));
    }
}
