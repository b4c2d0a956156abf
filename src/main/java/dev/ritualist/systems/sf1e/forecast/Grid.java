package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.party.Conditions;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The circle as the plan sees it, so that there are few situations to solve. Endurance is rounded to a few levels, none
 * wider than a mean blow, and burdens are blurred as far as the grain asks.
 */
final class Grid {
    /** The ritual waits for a leader who cannot act, so that wait is counted for longer than the rest. */
    private static final int LONGER_WAIT = 3;

    /** What the plan makes of one person's burden. {@code number} is the first of those for its levels. */
    record Seen(int number, Burden burden) {}

    /** The damage that would drop each of the party, in the real game. */
    final int[] start;

    /** Whether it has seen any burden as other than it is. */
    boolean blurred;

    private final Chart chart;
    private final Effort.Grain grain;
    private final long roundSeconds;
    private final long furthestLapse;
    private final int levels;
    private final int[] width;
    private final List<Numbered<Seen>> seen = new ArrayList<>();
    private final int[] counted;

    Grid(Game game, Courses courses, Effort.Grain grain) {
        chart = courses.chart;
        this.grain = grain;
        roundSeconds = game.casting().rite().roundSeconds();
        // With no retries the rounds are few, so counting every one down costs nothing.
        furthestLapse = Position.ahead(game).stream().anyMatch(step -> step.onMiss() == Step.OnMiss.RETRY)
                ? grain.horizon()
                : Long.MAX_VALUE;
        levels = levels(grain.cells(), grain.bench());
        start = new int[chart.party.size()];
        width = new int[start.length];
        counted = new int[start.length];
        for (int who = 0; who < start.length; who++) {
            Ritualist ritualist = game.character(chart.party.get(who));
            start[who] = ritualist.isDown() ? 0 : ritualist.vitals().endurance();
            width[who] = Math.min(courses.totals.at(0.5), 1 + Math.max(0, start[who] - 1) / levels);
            seen.add(new Numbered<>());
        }
    }

    /** So that a leader and this many assistants have about so many states of health. */
    static int levels(int cells, int bench) {
        return Math.max(1, (int) (Math.pow(cells, 1.0 / (bench + 1)) + 0.01));
    }

    /** The same for states of one person that the plan does not tell apart. */
    int number(int who, Burden burden, int left, boolean dangerous) {
        return left == 0 ? 0 : 1 + seen(who, burden).number + level(who, left, dangerous);
    }

    /** Whoever has not been hurt since the start keeps their exact figure. */
    int rounded(int who, int left, boolean dangerous) {
        int level = level(who, left, dangerous);
        return left == 0 ? 0 : level == 0 ? start[who] : Math.min(start[who] - 1, level * width[who] - width[who] / 2);
    }

    private int level(int who, int left, boolean dangerous) {
        return !dangerous || left == start[who] ? 0 : Math.min(levels, 1 + (left - 1) / width[who]);
    }

    Seen seen(int who, Burden burden) {
        Seen known = seen.get(who).get(burden.number);
        return known == null ? see(who, burden) : known;
    }

    private Seen see(int who, Burden burden) {
        Burden blur = blur(who, burden);
        blurred |= !blur.equals(burden);
        Seen known = seen.get(who).get(blur.number);
        if (known == null) {
            known = seen.get(who).put(blur.number, new Seen(counted[who]++ * (levels + 1), blur));
        }
        return seen.get(who).put(burden.number, known);
    }

    /** A long penalty is taken to last for ever, and a long wait to be shorter. What is not minded stays as it began. */
    private Burden blur(int who, Burden burden) {
        boolean leads = who == chart.leader;
        boolean minded = leads || grain.minds() != Effort.Minds.LEADER;
        long clock = burden.game.clock();
        Ritualist atFirst = chart.burdens.start[who].carrier;
        List<Condition> conditions = new ArrayList<>();
        for (Condition held : burden.carrier.conditions()) {
            long rounds = chart.burdens.roundsLeft(clock, held.until());
            if (Conditions.disables(held)) {
                long most = leads ? LONGER_WAIT * grain.horizon() : minded ? grain.horizon() : 1;
                conditions.add(rounds > most ? new Condition(held.name(), clock + most * roundSeconds) : held);
            } else if (minded) {
                conditions.add(rounds > grain.horizon() ? new Condition(held.name(), null) : held);
            }
        }
        for (Condition held : minded ? List.<Condition>of() : atFirst.conditions()) {
            if (!Conditions.disables(held)) {
                conditions.add(new Condition(held.name(), null));
            }
        }
        boolean lapses = grain.minds() == Effort.Minds.EVERYTHING;
        return chart.burdens.of(
                clock,
                conditions,
                lasting(lapses ? burden.carrier : atFirst, clock, lapses ? furthestLapse : Long.MIN_VALUE));
    }

    /** With no end to any modifier or practice that has more rounds to go than this. */
    private Ritualist lasting(Ritualist who, long clock, long rounds) {
        List<Bonus> modifiers = new ArrayList<>();
        for (Bonus bonus : who.modifiers()) {
            boolean lasts = chart.burdens.roundsLeft(clock, bonus.until()) > rounds;
            modifiers.add(
                    lasts ? new Bonus(bonus.source(), bonus.type(), bonus.value(), bonus.appliesTo(), null) : bonus);
        }
        Map<String, Long> practice = new HashMap<>(who.practice());
        practice.replaceAll((ritual, until) -> chart.burdens.roundsLeft(clock, until) > rounds ? Burdens.NEVER : until);
        return who.withModifiers(modifiers).withPractice(practice);
    }
}
