package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.rules.forecast.Totals;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.party.Wound;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Rounds everyone's endurance to a few levels, so that there are few states of health to solve. A small circle gets
 * fine levels. A level is never wider than a mean blow, so the plan looks only so many blows ahead.
 */
final class Grid {
    private static final int MOST_BANDS = 12;

    final Totals totals;
    final List<Totals.Band> blows;
    /** The real game's own. */
    final Reserves start;

    private final Map<IntBuffer, Reserves> cells = new HashMap<>();
    private final int[] width;
    private final int[] most;

    Grid(Game game, int exposed, int cells) {
        List<Ritualist> party = List.copyOf(Chart.unwounded(game).party().values());
        int[] left = party.stream()
                .mapToInt(who -> who.isDown() ? 0 : who.vitals().endurance())
                .toArray();
        int levels = Math.max(2, (int) Math.pow(cells, 1.0 / exposed));
        Wound wound = game.round().wound();
        totals = new Totals(game.casting().rite().damage());
        blows = totals.bands(Math.min(MOST_BANDS, levels));
        start = new Reserves(this, left, wound == null ? 0 : wound.harm().damage());
        width = Arrays.stream(left)
                .map(points -> Math.min(totals.at(0.5), 1 + Math.max(0, points - 1) / levels))
                .toArray();
        most = Arrays.stream(width).map(points -> points * levels).toArray();
    }

    /** Whoever has not been hurt since the start keeps their exact figure. */
    Reserves cell(int[] left) {
        int[] rounded = new int[left.length];
        for (int who = 0; who < left.length; who++) {
            int points = Math.min(left[who], most[who]);
            rounded[who] = points == 0 || points == start.left[who]
                    ? points
                    : Math.min(start.left[who], (points + width[who] - 1) / width[who] * width[who] - width[who] / 2);
        }
        return cells.computeIfAbsent(IntBuffer.wrap(rounded), unused -> new Reserves(this, rounded, 0));
    }
}
