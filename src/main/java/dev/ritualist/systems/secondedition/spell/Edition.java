package dev.ritualist.systems.secondedition.spell;

import dev.ritualist.rules.Words;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The two games, which differ only in their money and their starter content. */
public enum Edition {
    SF2E("Starfinder 2e", "credit", 10),
    PF2E("Pathfinder 2e", "gold piece", 1);

    private final String title;
    private final String coin;
    private final int coinsPerGold;

    Edition(String title, String coin, int coinsPerGold) {
        this.title = title;
        this.coin = coin;
        this.coinsPerGold = coinsPerGold;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }

    public String coin() {
        return coin;
    }

    public String money(long amount) {
        return Words.count(amount, coin);
    }

    /** What a spell or ritual costs at a rank, for a target of a level. */
    public long price(@Nullable Cost cost, List<Heightened> entries, int rank, int level) {
        if (cost == null) {
            return 0;
        }
        if (cost.creatureTable() != null) {
            return CreatureTable.gold(level) * coinsPerGold / cost.creatureTable();
        }
        long base = Heightened.fixed(entries, rank).map(Heightened::base).orElse(cost.base());
        return base * (cost.perLevel() ? Math.max(1, level) : 1) * (cost.perRank() ? rank : 1);
    }
}
