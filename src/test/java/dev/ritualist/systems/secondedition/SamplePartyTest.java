package dev.ritualist.systems.secondedition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Vocabulary;
import dev.ritualist.systems.secondedition.casting.CastSpell;
import dev.ritualist.systems.secondedition.encounter.EndTurn;
import dev.ritualist.systems.secondedition.encounter.StartEncounter;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.gm.AddTarget;
import dev.ritualist.systems.secondedition.spell.Limits;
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
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SamplePartyTest {
    private static final List<String> ALWAYS = List.of(
            "beginRitual",
            "castSpell",
            "prepareSpells",
            "rest",
            "primaryCheck",
            "secondaryCheck",
            "refocus",
            "sustain");
    private static final List<String> WITH_POINTS =
            List.of("holdSpell", "completeSpell", "abandonSpell", "channelBond", "aidSpell", "pray", "pass");

    private static TestTable sample(String system, boolean points, boolean bots, int seed) {
        return new TestTable(
                        Play2e.SYSTEMS.codec(system).system(),
                        new OpenSession("Sample", Map.of("spellPoints", points), true, bots))
                .rolling(seed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sf2e", "pf2e"})
    void theStarterContentIsSoundAndEveryActionIsExplained(String system) {
        Game game = sample(system, false, false, 1).game(Game.class);
        assertThat(game.library().spells().values()).hasSizeGreaterThan(20).allSatisfy(Limits::check);
        assertThat(game.library().rituals().values()).hasSizeGreaterThan(4).allSatisfy(Limits::check);
        assertThat(game.characters().stream()
                        .flatMap(who -> who.casting().stream())
                        .flatMap(source -> source.spells().stream()))
                .allMatch(known -> game.library().spells().containsKey(known.spell()));
        assertThat(Glossary.RULES)
                .containsKeys(
                        Stream.concat(ALWAYS.stream(), WITH_POINTS.stream()).toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource({"sf2e,false", "sf2e,true", "pf2e,false", "pf2e,true"})
    void randomChoicesSoonReachEveryMainActionAndEachCastShowsItsCost(String system, boolean points) {
        for (int seed = 1; seed <= 2; seed++) {
            TestTable table = sample(system, points, false, seed);
            Random random = new Random(seed);
            Set<String> unreached = new TreeSet<>(
                    points
                            ? Stream.concat(ALWAYS.stream(), WITH_POINTS.stream())
                                    .toList()
                            : ALWAYS);
            for (int move = 0; move < 800 && !unreached.isEmpty(); move++) {
                List<Choice> choices = table.choices(Seat.GM);
                assertThat(choices)
                        .filteredOn(choice -> choice.command() instanceof CastSpell)
                        .allMatch(choice -> String.valueOf(choice.detail())
                                .matches(".* · .*(cantrip|innate|slot|Focus Point|spell point).*"));
                choices.forEach(choice ->
                        unreached.remove(Vocabulary.nameOf(choice.command().getClass())));
                table.gm(choices.get(random.nextInt(choices.size())).command());
            }
            assertThat(unreached).as("seed %d", seed).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"sf2e,false", "pf2e,true"})
    void botsFinishARitualAndWinAFight(String system, boolean points) {
        TestTable table = sample(system, points, true, 3);
        table.gm(new SeatCommand.AddBot(
                table.game(Game.class).characters().get(0).id()));
        table.elapse(Duration.ofMinutes(1));
        assertThat(table.game(Game.class).underWay()).isEmpty();
        assertThat(table.log(Seat.GM)).anyMatch(line -> line.contains("makes the primary check"));
        table.gm(AddTarget.of("Ogre", 8, null));
        table.gm(new StartEncounter(List.of()));
        for (int round = 0; round < 10 && !table.game(Game.class).foes().isEmpty(); round++) {
            table.elapse(Duration.ofMinutes(1));
            table.gm(new EndTurn(null));
        }
        assertThat(table.game(Game.class).foes()).isEmpty();
    }
}
