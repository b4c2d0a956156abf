package dev.ritualist.systems.secondedition.statblock;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Words;
import dev.ritualist.rules.text.Numbers;
import dev.ritualist.systems.secondedition.spell.Cost;
import dev.ritualist.systems.secondedition.spell.Edition;
import dev.ritualist.systems.secondedition.spell.Heightened;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the price in a cost's words, in the game's own money. A gold piece is 10 credits. */
final class CostText {
    private static final Pattern PRICE = Pattern.compile(
            "(?i)(?<![\\d,.])(\\d{1,3}(?:[, ]\\d{3}){1,2}|\\d{1,8}) ?(pp|gp|gold|sp|silver pieces?|cp|credits?|cr|upbs?)\\b");
    private static final Pattern FLOOR = Pattern.compile("(?i)\\(min[^()]*+\\)");
    private static final Pattern TABLE = Pattern.compile("(?i)creature creation|table 7[-–]1");
    private static final Pattern SHARE = Pattern.compile("1/([1-9]\\d?)");
    private static final String TIMES = "(?:×|\\*|\\bx\\b|\\btimes\\b|\\bper\\b)";
    private static final Pattern FACTOR = Pattern.compile("(?i)" + TIMES);
    private static final Pattern RANK = Pattern.compile("(?i)\\brank\\b|\\b(?:spell|ritual)(?:['’]s)? level");
    private static final Pattern LEVEL = Pattern.compile("(?i)\\blevel\\b");
    private static final Pattern PER_CASTER = Pattern.compile("(?i)(?:per|each) secondary caster");
    private static final Pattern EACH =
            Pattern.compile("(?i)\\beach\\b|\\bper (?!(?:spell |ritual )?(?:rank|level))|to be stored");
    private static final Pattern SETS = Pattern.compile("(?i)(" + Numbers.NUMBER + ") .*, each worth");
    private static final Pattern CHANGE = Pattern.compile("(?i)\\bcost\\b(?:[^.]|\\.(?=\\d))*+");
    private static final Pattern BY = Pattern.compile("(?i)\\bby \\d");

    private final Edition edition;
    private final int casters;
    private final Doubts doubts;

    CostText(Edition edition, int casters, Doubts doubts) {
        this.edition = edition;
        this.casters = casters;
        this.doubts = doubts;
    }

    @Nullable
    Cost read(@Nullable String words) {
        if (words == null) {
            return null;
        }
        if (TABLE.matcher(words).find()) {
            Matcher share = SHARE.matcher(words);
            return new Cost(words, 0, false, false, share.find() ? Integer.parseInt(share.group(1)) : 1);
        }
        List<Long> prices = prices(words);
        Matcher sets = SETS.matcher(words);
        long base = prices.stream().mapToLong(Long::longValue).sum()
                * (sets.lookingAt() ? Math.min(100, Numbers.read(sets.group(1))) : 1);
        if (prices.isEmpty()) {
            doubts.skipped("cost", Words.quote(words) + " names no price, so no money is taken.");
        } else if (prices.size() > 1 || EACH.matcher(words).find()) {
            doubts.estimated(
                    "cost", "The base price is taken as " + edition.money(base) + ", from " + Words.quote(words) + ".");
        }
        return new Cost(words, base, perLevel(words), perRank(words), null);
    }

    /** The entries, with the prices that their words give. */
    List<Heightened> heighten(List<Heightened> entries, @Nullable Cost cost, int rank) {
        List<Heightened> priced = new ArrayList<>();
        for (Heightened entry : entries) {
            String change = CHANGE.matcher(requireNonNullElse(entry.text(), ""))
                    .results()
                    .map(MatchResult::group)
                    .filter(sentence -> PRICE.matcher(sentence).find())
                    .findFirst()
                    .orElse("");
            List<Long> prices = prices(change);
            if (cost == null || prices.isEmpty()) {
                priced.add(entry);
                continue;
            }
            boolean adds = BY.matcher(change).find();
            long price = prices.get(0) + (adds ? cost.base() : 0);
            if (entry.rank() != null) {
                priced.add(Rung.of(entry)
                        .base(base(price, change, cost, entry.rank()))
                        .entry());
            } else if (adds && entries.size() == 1) {
                priced.add(entry);
                IntStream.rangeClosed(rank + 1, Spell.HIGHEST_RANK)
                        .mapToObj(at -> Rung.at(at)
                                .base(cost.base() + prices.get(0) * entry.times(at - rank))
                                .entry())
                        .forEach(priced::add);
            } else {
                priced.add(entry);
                doubts.skipped("heightening", "The GM applies " + Words.quote(change) + ".");
            }
        }
        if (priced.stream().anyMatch(entry -> entry.base() != null)) {
            doubts.estimated("heightening", "The heightened prices are taken from the description.");
        }
        return priced;
    }

    /** A whole price for one rank must not be multiplied by that rank again. */
    private static long base(long price, String words, Cost cost, int rank) {
        boolean whole = cost.perRank() && !cost.perLevel() && !perRank(words);
        return whole && !BY.matcher(words).find() ? price / rank : price;
    }

    private List<Long> prices(String words) {
        long times = PER_CASTER.matcher(words).find() ? Math.max(1, casters) : 1;
        return PRICE.matcher(FLOOR.matcher(words).replaceAll(""))
                .results()
                .map(price -> times * money(Long.parseLong(price.group(1).replaceAll("\\D", "")), price.group(2)))
                .toList();
    }

    private long money(long amount, String coin) {
        long copper = amount
                * switch (coin.toLowerCase(Locale.ROOT)) {
                    case "pp" -> 1_000;
                    case "gp", "gold" -> 100;
                    case "cp" -> 1;
                    default -> 10;
                };
        long unit = edition == Edition.SF2E ? 10 : 100;
        long money = (copper + unit - 1) / unit;
        if (money != amount) {
            doubts.estimated("cost", Words.number(amount) + " " + coin + " is taken as " + edition.money(money) + ".");
        }
        return money;
    }

    private static boolean perRank(String words) {
        return FACTOR.matcher(words).find() && RANK.matcher(words).find();
    }

    private static boolean perLevel(String words) {
        return FACTOR.matcher(words).find()
                && LEVEL.matcher(RANK.matcher(words).replaceAll("")).find();
    }
}
