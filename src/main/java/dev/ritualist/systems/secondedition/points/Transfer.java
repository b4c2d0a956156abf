package dev.ritualist.systems.secondedition.points;

import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Spent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Points on their way out of reserves, by reserve. */
public record Transfer(Map<String, Integer> drawn) {
    public static final Transfer NONE = new Transfer(Map.of());

    public static int available(List<Reserves.Reserve> reserves) {
        return reserves.stream().mapToInt(Reserves.Reserve::current).sum();
    }

    /** Takes the points as {@code from} says, or else from each reserve in turn. Throws {@link Refused} if they are not there. */
    public static Transfer of(List<Reserves.Reserve> reserves, int points, Map<String, Integer> from) {
        if (!from.isEmpty()) {
            from.forEach((id, wanted) -> {
                Reserves.Reserve reserve = Require.found(
                        reserves.stream().filter(each -> each.id().equals(id)).findFirst(),
                        "no-points",
                        "The reserve " + Words.quote(id) + " cannot pay for that spell.");
                Require.within(wanted, 0, 100, "The number of points");
                Require.that(
                        wanted <= reserve.current(),
                        "no-points",
                        "The " + id + " reserve holds only " + reserve.current() + ".");
            });
            return new Transfer(from);
        }
        Require.within(points, 0, 100, "The number of points");
        Require.that(
                points <= available(reserves),
                "no-points",
                "The reserves hold only " + Words.count(available(reserves), "point") + " for that spell.");
        Map<String, Integer> drawn = new LinkedHashMap<>();
        reserves.forEach(reserve ->
                drawn.put(reserve.id(), Math.min(reserve.current(), points - new Transfer(drawn).total())));
        return new Transfer(drawn);
    }

    /** The limit is for each spell, on points from the caster's own reserves. */
    public static void requireWithinLimit(Creature who, int own) {
        Require.that(
                own <= who.highestRank(),
                "too-many-points",
                who.name() + " can put at most " + Words.count(who.highestRank(), "point")
                        + " of their own into a spell.");
    }

    public int total() {
        return drawn.values().stream().mapToInt(Integer::intValue).sum();
    }

    public Spent from(Spent before) {
        Spent after = before;
        for (Map.Entry<String, Integer> each : drawn.entrySet()) {
            after = after.withPoints(each.getKey(), after.points().getOrDefault(each.getKey(), 0) + each.getValue());
        }
        return after;
    }

    /** Such as "3 spell points". A site's are named, lest they be spent by someone who has walked off it. */
    public String words() {
        int site = drawn.getOrDefault(Reserves.SITE, 0);
        return Words.count(total(), "spell point")
                + (site == 0 ? "" : (site == total() ? "" : ", " + site) + " from the site");
    }
}
