package dev.ritualist.systems.sf1e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.Action;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Vocabulary;
import dev.ritualist.rules.world.AddCondition;
import dev.ritualist.rules.world.DealDamage;
import dev.ritualist.systems.sf1e.begin.BeginRitual;
import dev.ritualist.systems.sf1e.game.Ending;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Ledger;
import dev.ritualist.systems.sf1e.party.Conditions;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.statblock.Published;
import dev.ritualist.systems.sf1e.view.CirclePart;
import dev.ritualist.systems.sf1e.view.RitualPart;
import dev.ritualist.table.OpenSession;
import dev.ritualist.table.Seat;
import dev.ritualist.table.SeatCommand;
import dev.ritualist.table.TestTable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SamplePartyTest {
    private static final Sf1e SYSTEM = new Sf1e();

    static Set<String> published() {
        return Published.RITUALS.keySet();
    }

    @ParameterizedTest
    @MethodSource("published")
    void botsBringEachPublishedRitualToAnEndAndOftenToCompletion(String ritual) {
        int completed = 0;
        for (int seed = 0; seed < 20; seed++) {
            TestTable table = sample(seed, Map.of("hideDcs", seed % 2 == 0));
            Game game = table.game(Game.class);
            Ritualist leader = game.party().values().stream()
                    .filter(who -> who.knowledge(ritual).highest() > 0)
                    .findFirst()
                    .orElseThrow();
            table.gm(BeginRitual.suggested(game, game.library().find(ritual).orElseThrow(), leader));
            game.party().keySet().forEach(id -> table.gm(new SeatCommand.AddBot(id)));
            table.elapse(Duration.ofMinutes(1));
            Ledger.End end = table.game(Game.class).casting().ledger().end();
            assertThat(end).as("the end of %s", table.log(Seat.GM)).isNotNull();
            completed += end.ending() == Ending.COMPLETED ? 1 : 0;
        }

        assertThat(completed).isGreaterThanOrEqualTo(5);
    }

    @Test
    void theOpeningPutsTheFirstCharacterInTheLeadWithEveryoneAssisting() {
        TestTable table = sample(0, Map.of());
        table.gm(SYSTEM.opening(table.game(Game.class)));
        RitualPart ritual = (RitualPart) table.view(Seat.GM).get("ritual");
        CirclePart circle = (CirclePart) table.view(Seat.GM).get("circle");
        assertThat(circle.present()).hasSize(5).startsWith(circle.leader());
        assertThat(ritual.next()).isEqualTo("ilsa");
        assertThat(ritual.skill()).isEqualTo("mysticism");
    }

    @Test
    void randomChoicesReachEveryActionOfThePublishedRitualsAndEachHasItsRule() {
        Set<String> reached = new TreeSet<>();
        for (int seed = 0; seed < 30; seed++) {
            TestTable table = sample(seed, Map.of("gmConfirmsSteps", seed % 2 == 0, "preparedCasting", seed % 3 == 0));
            Random random = new Random(seed);
            for (int move = 0; move < 300; move++) {
                List<Choice> choices = table.choices(Seat.GM);
                Action picked = choices.get(random.nextInt(choices.size())).command();
                reached.add(Vocabulary.nameOf(picked.getClass()));
                table.gm(picked);
            }
        }
        reached.remove("moveOn");
        reached.add("customAction");
        reached.addAll(Conditions.WITH_EFFECTS);
        assertThat(reached)
                .containsExactlyInAnyOrderElementsOf(SYSTEM.manual().glossary().keySet());
    }

    @Test
    void botsBringARitualToAnEndWhateverStateTheyFindItIn() {
        for (int seed = 0; seed < 200; seed++) {
            TestTable table = sample(seed, Map.of("hideDcs", seed % 2 == 0));
            Random random = new Random(seed);
            List<String> party = List.copyOf(table.game(Game.class).party().keySet());
            for (int move = 0; move < 12 || !table.game(Game.class).isCasting(); move++) {
                List<Choice> choices = table.choices(Seat.GM);
                table.gm(choices.get(random.nextInt(choices.size())).command());
            }
            Supplier<String> anyone = () -> party.get(random.nextInt(party.size()));
            table.gm(new AddCondition<Game>(anyone.get(), "unconscious", random.nextInt(3) * GameTime.HOUR));
            table.gm(new DealDamage<Game>(anyone.get(), 1 + random.nextInt(300), null));
            party.forEach(id -> table.gm(new SeatCommand.AddBot(id)));
            table.elapse(Duration.ofMinutes(1));
            assertThat(table.game(Game.class).isCasting())
                    .as("seed %d, at %s", seed, table.view(Seat.GM).get("ritual"))
                    .isFalse();
        }
    }

    private static TestTable sample(long seed, Map<String, Object> settings) {
        return new TestTable(SYSTEM, new OpenSession("Sample", settings, true, false)).rolling(seed);
    }
}
