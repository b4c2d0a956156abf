package dev.ritualist.systems.sf1e.game;

import dev.ritualist.dice.Dice;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A row of the ritual table. */
public record RitualLevel(int skillDc, int saveDc, String highestCr, long price, Dice damage) {
    private static final List<RitualLevel> TABLE = List.of(
            new RitualLevel(11, 12, "1/3", 1_000, new Dice(1, 12)),
            new RitualLevel(16, 15, "2", 4_000, new Dice(4, 12)),
            new RitualLevel(20, 17, "5", 10_000, new Dice(7, 12)),
            new RitualLevel(25, 19, "8", 40_000, new Dice(10, 12)),
            new RitualLevel(29, 21, "11", 100_000, new Dice(13, 12)),
            new RitualLevel(34, 24, "14", 400_000, new Dice(16, 12)));

    private static final List<String> CRS = Stream.concat(
                    Stream.of("1/8", "1/6", "1/4", "1/3", "1/2"),
                    IntStream.rangeClosed(1, 14).mapToObj(String::valueOf))
            .toList();

    public static RitualLevel of(int level) {
        return TABLE.get(level - 1);
    }

    /** Every CR that a ritual of this level can create or summon. */
    public List<String> crs() {
        return CRS.subList(0, CRS.indexOf(highestCr) + 1);
    }
}
