package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.protocol.Codec;
import dev.ritualist.rules.Copy;
import dev.ritualist.systems.sf1e.Sf1e;
import dev.ritualist.systems.sf1e.begin.BeginRitual;
import dev.ritualist.systems.sf1e.gm.AddRitual;
import dev.ritualist.systems.sf1e.sheet.CharacterSheet;
import dev.ritualist.table.TestTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A level 1 ritual small enough to solve by trying everything. The solution here is worked from the book's numbers
 * alone, and shares no code with the rules or the solver.
 */
record SmallCase(String name, List<Person> circle, List<Line> script) {
    /** The first is the leader. All have learned the ritual, and have this bonus to every save. */
    record Person(int mysticism, int save, int hp) {}

    /** {@code onMiss} is "retry", "failure" or "". A retry always deals damage, so that no play goes on for ever. */
    record Line(boolean shared, boolean skill, boolean damage, String onMiss) {
        String text() {
            String action = shared ? (skill ? "Prepare the Area" : "Invoke Entity") : "Gather Power";
            String miss = Stream.of(damage ? "damage" : "", onMiss)
                    .filter(word -> !word.isEmpty())
                    .collect(Collectors.joining(", "));
            return "%s (%s; %s)".formatted(action, skill ? "Mysticism" : "Will", miss);
        }
    }

    /** The ritual just begun at a real table. */
    TestTable table() {
        TestTable table = new TestTable(new Sf1e(), Map.of());
        Codec codec = new Codec(new Sf1e());
        String text = "Small - Level 1\nScript: %s\nAssistants: any\nRound Length: 1 hour";
        table.gm(new AddRitual(
                text.formatted(script.stream().map(Line::text).collect(Collectors.joining(", "))), null, null));
        List<String> ids =
                IntStream.range(0, circle.size()).mapToObj(who -> "p" + who).toList();
        for (int who = 0; who < circle.size(); who++) {
            Person person = circle.get(who);
            String sheet = """
                    {"name":"P%d","skills":{"mysticism":{"bonus":%d,"ranks":5}},"saves":{"will":%d},
                     "stamina":{"max":0},"hp":{"max":%d},"rituals":{"small":{"learned":1}}}""";
            table.seat(
                    codec.stored(sheet.formatted(who, person.mysticism, person.save, person.hp), CharacterSheet.class));
        }
        table.gm(BeginRitual.of("small", 1, "p0", ids.subList(1, ids.size())));
        return table;
    }

    double best() {
        return new Search().round(0, circle.stream().map(Person::hp).toList());
    }

    @Override
    public String toString() {
        return name;
    }

    /** {@code spent} has a bit for each person who has acted. */
    private final class Search {
        private final Map<List<Object>, Double> known = new HashMap<>();

        double round(int step, List<Integer> hp) {
            return step == script.size() ? 1 : open(step, hp, 0, 0);
        }

        double open(int step, List<Integer> hp, int spent, int harmony) {
            List<Object> key = List.of(step, hp, spent, harmony);
            if (known.containsKey(key)) {
                return known.get(key);
            }
            Line line = script.get(step);
            double best = 0;
            for (int who : free(hp, spent, 0)) {
                int acted = spent | 1 << who;
                Person person = circle.get(who);
                if (who == 0 || line.shared) {
                    double pass =
                            line.skill ? skill(person.mysticism + (who == 0 ? harmony : 0), 11) : save(person.save);
                    double missed = who == 0 && line.skill ? salvage(step, hp, acted) : harm(step, hp, acted, who);
                    best = Math.max(best, pass * round(step + 1, hp) + (1 - pass) * missed);
                }
                if (who > 0 && line.skill && hp.get(0) > 0) {
                    double pass = skill(person.mysticism, 15);
                    best = Math.max(
                            best,
                            pass * open(step, hp, acted, harmony + 2) + (1 - pass) * open(step, hp, acted, harmony));
                }
            }
            known.put(key, best);
            return best;
        }

        double salvage(int step, List<Integer> hp, int spent) {
            double best = harm(step, hp, spent, 0);
            for (int who : free(hp, spent, 1)) {
                double pass = skill(circle.get(who).mysticism, 16);
                best = Math.max(best, pass * round(step + 1, hp) + (1 - pass) * harm(step, hp, spent | 1 << who, who));
            }
            return best;
        }

        double harm(int step, List<Integer> hp, int spent, int victim) {
            Line line = script.get(step);
            if (line.onMiss.equals("failure")) {
                return 0;
            }
            double mean = 0;
            for (int damage = 1; damage <= 12; damage++) {
                double best = 0;
                for (int bearer : Copy.with(free(hp, spent, 1), victim)) {
                    List<Integer> after = new ArrayList<>(hp);
                    after.set(bearer, Math.max(0, hp.get(bearer) - damage));
                    best = Math.max(best, round(line.onMiss.equals("retry") ? step : step + 1, after));
                }
                mean += best / 12;
            }
            return mean;
        }

        List<Integer> free(List<Integer> hp, int spent, int from) {
            return IntStream.range(from, hp.size())
                    .filter(who -> hp.get(who) > 0 && (spent >> who & 1) == 0)
                    .boxed()
                    .toList();
        }

        double skill(int bonus, int dc) {
            return Math.max(0, Math.min(20, 21 + bonus - dc)) / 20.0;
        }

        double save(int bonus) {
            return Math.max(1, Math.min(19, 21 + bonus - 12)) / 20.0;
        }
    }
}
