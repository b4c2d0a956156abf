package dev.ritualist.table;

import dev.ritualist.rules.Field;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Manual;
import dev.ritualist.rules.Setting;
import dev.ritualist.rules.Settings;
import java.util.List;
import java.util.stream.Stream;

/** The settings that every table has, whatever it plays. */
public final class HouseRules {
    static final Setting DICE = new Setting(
            Field.of(
                    "dice",
                    "Dice",
                    Field.Kind.ONE,
                    List.of(
                            new Field.Option("server", "Ritualist rolls"),
                            new Field.Option("physical", "We roll real dice"))),
            "With real dice, each player types in what they rolled.",
            "server");
    static final Setting HIDE_DCS =
            Setting.toggle("hideDcs", "Hide DCs", "Players see their totals and results, but no DC or chance.", false);
    static final Setting TIMER = new Setting(
            Field.of("timerSeconds", "Decision timer", Field.Kind.DURATION, 0, 14 * GameTime.DAY),
            "Whoever has not decided by then passes. It never rolls or spends, so it does not run on a step. 0 is off.",
            0);

    private HouseRules() {}

    public static List<Setting> of(Manual<?> manual) {
        return Stream.concat(Stream.of(DICE, HIDE_DCS, TIMER), manual.settings().stream())
                .toList();
    }

    static boolean hasPhysicalDice(Settings settings) {
        return settings.value(DICE).equals("physical");
    }

    static long timerMillis(Settings settings) {
        return ((Number) settings.value(TIMER)).longValue() * 1000;
    }
}
