package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.rules.Play;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.forecast.Trial;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.Time;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.party.Conditions;
import dev.ritualist.systems.sf1e.party.Harm;
import dev.ritualist.systems.sf1e.party.Penalties;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.party.Vitals;
import dev.ritualist.systems.sf1e.party.Wound;
import dev.ritualist.systems.sf1e.script.Skills;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The burdens of one ritual, found as they are needed by landing real harm and letting real time pass. */
final class Burdens {
    /** The conditions that a miss brings, as of a round that begins at 0 on the clock. */
    record Affliction(int number, List<Condition> conditions) {
        static final Affliction NONE = new Affliction(0, List.of());
    }

    /** An end that never comes, for what must have one. */
    static final long NEVER = Long.MAX_VALUE;

    /** Each of the party's, in the real game. */
    final Burden[] start;

    private final Map<String, Burden> known = new HashMap<>();
    private final Map<String, Integer> feels = new HashMap<>();
    private final Map<String, Affliction> afflictions = new HashMap<>(Map.of("", Affliction.NONE));
    private final Map<String, Boolean> felt = new HashMap<>();
    private final Set<String> checks = new HashSet<>(Set.of(Skills.FORTITUDE));
    private final Game game;
    private final Ritualist anyone;
    private final Effort effort;

    Burdens(Game game, Effort effort) {
        this.game = game.withEffects(List.of());
        this.effort = effort;
        Vitals vitals = game.leader().vitals();
        this.anyone = game.leader().withVitals(vitals.withPools(0, vitals.stamina(), Pool.full(1), vitals.resolve()));
        for (Step step : Position.ahead(game)) {
            checks.addAll(step.checks());
        }
        start = new Burden[game.party().size()];
        int place = 0;
        for (Ritualist who : game.party().values()) {
            start[place++] = of(game.clock(), who.conditions(), who);
        }
    }

    Affliction affliction(List<Condition> conditions, long clock) {
        List<Condition> gained = shifted(conditions, -clock);
        StringBuilder key = new StringBuilder();
        for (Condition each : gained) {
            key.append(each.name()).append(each.until());
        }
        afflictions.putIfAbsent(key.toString(), new Affliction(afflictions.size(), gained));
        return Objects.requireNonNull(afflictions.get(key.toString()));
    }

    /** What someone carries into the next round. */
    Burden later(Burden burden, Affliction affliction) {
        Burden later = burden.later.get(affliction.number);
        return later == null ? burden.later.put(affliction.number, played(burden, affliction)) : later;
    }

    private Burden played(Burden burden, Affliction affliction) {
        effort.spend(Effort.PLAY);
        Harm harm = new Harm(anyone.id(), 0, null, shifted(affliction.conditions, burden.game.clock()), null);
        Play<Game> play = Trial.on(
                burden.game.withVitals(
                        anyone.id(), Wound.of(harm, burden.carrier.vitals()).after()),
                1);
        Time.pass(play, game.casting().rite().roundSeconds());
        return of(
                play.game().clock(),
                play.game().leader().conditions(),
                play.game().leader());
    }

    /** These conditions, less any that no roll would feel, with the modifiers and practice of {@code aided}. */
    Burden of(long clock, List<Condition> conditions, Ritualist aided) {
        TreeMap<String, Condition> held = new TreeMap<>();
        for (Condition each : conditions) {
            if (isFelt(each)) {
                held.put(each.name(), each);
            }
        }
        String ritual = game.casting().rite().id();
        Long practice = aided.practice().get(ritual);
        StringBuilder feel = new StringBuilder(held.keySet().toString()).append(practice != null);
        StringBuilder ends = new StringBuilder().append(roundsLeft(clock, practice));
        for (Condition each : held.values()) {
            ends.append(',').append(roundsLeft(clock, each.until()));
        }
        for (Bonus bonus : aided.modifiers()) {
            feel.append(Arrays.asList(bonus.source(), bonus.type(), bonus.value(), bonus.appliesTo()));
            ends.append(',').append(roundsLeft(clock, bonus.until()));
        }
        String key = ends.append(feel).toString();
        Burden burden = known.get(key);
        if (burden == null) {
            feels.putIfAbsent(feel.toString(), feels.size());
            Ritualist carrier = anyone.withVitals(anyone.vitals().withConditions(List.copyOf(held.values())))
                    .withModifiers(aided.modifiers())
                    .withPractice(practice == null ? Map.of() : Map.of(ritual, practice));
            Game alone = game.at(clock).withParty(Map.of(carrier.id(), carrier));
            burden = new Burden(known.size(), Objects.requireNonNull(feels.get(feel.toString())), alone, carrier);
            known.put(key, burden);
        }
        return burden;
    }

    /** 0 for what has no end. */
    long roundsLeft(long clock, @Nullable Long until) {
        return until == null || until == NEVER
                ? 0
                : (until - clock - 1) / game.casting().rite().roundSeconds() + 1;
    }

    private boolean isFelt(Condition held) {
        Boolean known = felt.get(held.name());
        if (known == null) {
            known = Conditions.disables(held);
            for (String check : checks) {
                known |= !Penalties.on(check, anyone.vitals().withConditions(List.of(held)))
                        .isEmpty();
            }
            felt.put(held.name(), known);
        }
        return known;
    }

    private static List<Condition> shifted(List<Condition> conditions, long seconds) {
        List<Condition> shifted = new ArrayList<>();
        for (Condition each : conditions) {
            shifted.add(each.until() == null ? each : new Condition(each.name(), each.until() + seconds));
        }
        return shifted;
    }
}
