package dev.ritualist.systems.sf1e.forecast;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.forecast.Audition;
import dev.ritualist.rules.world.AddCondition;
import dev.ritualist.systems.sf1e.Sf1e;
import dev.ritualist.systems.sf1e.begin.BeginRitual;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.gm.AddRitual;
import dev.ritualist.systems.sf1e.gm.GiveCredits;
import dev.ritualist.systems.sf1e.party.Knowledge;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.table.OpenSession;
import dev.ritualist.table.TestTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** The ready-made party at a real table, about to try a ritual that is published, written out, or made up at random. */
final class MadeUp {
    private static final List<String> ACTIONS =
            List.of("Gather Power", "Release Power", "Prepare the Area", "Invoke Entity", "Open the Way");
    private static final List<String> CHECKS = List.of(
            "Mysticism", "Mysticism", "Engineering or Mysticism", "Athletics or Mysticism", "Will", "Fortitude");
    private static final List<String> CONDITIONS =
            List.of("shaken", "sickened", "fatigued", "dazed", "frightened", "unconscious");

    private MadeUp() {}

    /** Led as the forecast command would lead it. */
    static TestTable published(String ritual) {
        return begun(sample(), ritual);
    }

    /** Ilsa leads, having learned it. */
    static TestTable written(int level, String script, String assistants) {
        TestTable table = sample();
        table.gm(new AddRitual(
                "Own - Level %d\nScript: %s\nAssistants: %s\nRound Length: 1 hour".formatted(level, script, assistants),
                null,
                null));
        Codec codec = new Codec(new Sf1e());
        Ritualist taught = table.game(Game.class).character("ilsa").withKnowledge("own", new Knowledge(level, level));
        table.gm(codec.submission(Json.object("{\"action\":\"editCharacter\",\"character\":%s}"
                        .formatted(codec.write(taught))
                        .getBytes(UTF_8)))
                .action());
        return begun(table, "own");
    }

    static TestTable random(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<String> steps = new ArrayList<>();
        for (int left = random.nextInt(2, 6); left > 0; left--) {
            List<String> miss = new ArrayList<>();
            if (random.nextInt(10) < 6) {
                miss.add(pick(random, List.of("damage", "fire damage", "electricity damage")));
            }
            if (random.nextInt(10) < 5) {
                miss.add(pick(random, CONDITIONS)
                        + pick(random, List.of("", " for 2 hours", " for 3 hours", " for 1 day")));
            }
            if (miss.isEmpty() || random.nextInt(10) < 8) {
                miss.add(pick(random, List.of("retry", "retry", "retry", "failure")));
            }
            steps.add("%s (%s; %s)".formatted(pick(random, ACTIONS), pick(random, CHECKS), String.join(", ", miss)));
        }
        if (random.nextBoolean()) {
            steps.add(random.nextInt(steps.size() + 1), "Sacrifice (items worth 100,000 credits)");
        }
        TestTable table =
                written(random.nextInt(5, 7), String.join(", ", steps), pick(random, List.of("any", "any", "3")));
        if (random.nextBoolean()) {
            table.gm(new AddCondition<Game>(
                    pick(random, List.of("ilsa", "quill")), pick(random, CONDITIONS), 2 * GameTime.HOUR));
        }
        return table;
    }

    private static String pick(SplittableRandom random, List<String> among) {
        return among.get(random.nextInt(among.size()));
    }

    private static TestTable sample() {
        return new TestTable(new Sf1e(), new OpenSession("Sample", Map.of(), true, false));
    }

    private static TestTable begun(TestTable table, String ritual) {
        Game game = table.game(Game.class);
        Audition<Game> audition = Auditions.of(game, new Audition.Wish(ritual, null, null, null));
        BeginRitual begin = (BeginRitual) audition.begin();
        long lent = audition.game().character(begin.leader()).credits()
                - game.character(begin.leader()).credits();
        if (lent > 0) {
            table.gm(new GiveCredits(begin.leader(), lent));
        }
        table.gm(begin);
        return table;
    }
}
