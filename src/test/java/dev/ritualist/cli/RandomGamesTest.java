package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.exports.Audit;
import dev.ritualist.exports.SessionFile;
import dev.ritualist.protocol.Codec;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Drawer;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Vocabulary;
import dev.ritualist.table.Change;
import dev.ritualist.table.Origin;
import dev.ritualist.table.Rehearsal;
import dev.ritualist.table.Seat;
import dev.ritualist.table.SetupCommand;
import dev.ritualist.table.Table;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every game system, over seeded games in which seats pick their choices at random. */
class RandomGamesTest {
    private static final int SEEDS = 3;
    private static final int MOVES = 120;

    static Stream<Arguments> games() {
        return Games.ALL.stream()
                .map(Codec::new)
                .flatMap(codec -> IntStream.rangeClosed(1, SEEDS)
                        .mapToObj(seed ->
                                Arguments.argumentSet(codec.system().manual().id() + ", seed " + seed, codec, seed)));
    }

    static Stream<String> systems() {
        return Games.ALL.stream().map(system -> system.manual().id());
    }

    /** Only set-up, such as adding a ritual or replacing a table, is neither a choice nor a tool. */
    @ParameterizedTest
    @MethodSource("systems")
    void randomChoicesReachEveryAction(String system) {
        Codec codec = new Systems(Games.ALL).codec(system);
        Set<String> unreached = Vocabulary.records(codec.system().vocabulary().commands()).stream()
                .map(Vocabulary::nameOf)
                .filter(action -> !action.matches("add(Ritual|Spell)|replace.*|customAction"))
                .collect(Collectors.toCollection(TreeSet::new));
        // Any order gives the same answer. These seeds go first because they reach the rarest actions.
        for (int seed : IntStream.concat(IntStream.of(16, 14, 2, 10), IntStream.rangeClosed(1, 20))
                .distinct()
                .toArray()) {
            if (unreached.isEmpty()) {
                break;
            }
            RandomGame game = new RandomGame(codec, seed);
            for (int move = 0; move < 500 && !unreached.isEmpty(); move++) {
                Stream.concat(
                                game.table.choices(Seat.GM).stream(),
                                move % 10 == 0 ? game.tools().stream() : Stream.empty())
                        .forEach(choice -> unreached.remove(
                                Vocabulary.nameOf(choice.command().getClass())));
                game.move();
            }
        }
        assertThat(unreached).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyOfferedChoiceIsAcceptedAndEveryBarredOneHasAReason(Codec codec, int seed) {
        RandomGame game = new RandomGame(codec, seed);
        for (int move = 0; move < MOVES; move++) {
            assertThat(game.table.choices(Seat.GM)).isNotEmpty();
            List<String> seats = game.seats();
            // Each seat in turn, and so the GM, whose list has everyone's, every few moves.
            String seat = seats.get(move % seats.size());
            for (JsonNode command : game.commands(seat)) {
                assertThat(Rehearsal.of(game.table.table(), seat, codec.submission(command))
                                .refusal())
                        .as("%s", command)
                        .isNull();
            }
            assertThat(game.table.barred(seat))
                    .allMatch(barred -> barred.reason().endsWith("."));
            game.move();
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void offersThatAreSaidToBeTheSameAre(Codec codec, int seed) {
        RandomGame game = new RandomGame(codec, seed);
        GameSystem<Object> system = game.table.table().game().system();
        for (int move = 0; move < 2 * MOVES; move++) {
            Object before = game.table.table().game().state();
            game.move();
            Object after = game.table.table().game().state();
            for (int place = 0; place < system.tools(after).size(); place++) {
                int drawer = place;
                Function<Object, Drawer<Object>> of = some -> system.tools(some).get(drawer);
                if (of.apply(before).source().equals(of.apply(after).source())) {
                    assertSameOffers(
                            before, after, some -> of.apply(some).tools().get(), Sight.GM);
                }
            }
            for (String character : system.characters(after).keySet()) {
                if (system.sameMoves(before, after).test(character)) {
                    assertSameOffers(before, after, some -> system.moves(some, character), Sight.players(true));
                }
            }
        }
    }

    private static void assertSameOffers(
            Object before, Object after, Function<Object, List<Command<Object>>> menu, Sight sight) {
        Function<Object, List<Object>> offers = state -> Copy.each(
                menu.apply(state),
                command -> command.check(state)
                        .<Object>map(why -> List.of(command, command.label(state), why))
                        .orElseGet(() -> command.offer(state, sight)));
        if (!before.equals(after)) {
            assertThat(offers.apply(after)).isEqualTo(offers.apply(before));
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void replayingTheJournalGivesTheLiveStateAndSoDoesASnapshot(Codec codec, int seed) {
        RandomGame game = new RandomGame(codec, seed);
        List<Table> replayed = new ArrayList<>(List.of(Table.bare(codec.system())));
        for (int move = 0; move < MOVES; move++) {
            game.move();
            Table live = game.table.table();
            for (Change change : game.table.changes().subList(replayed.size() - 1, (int) live.seq())) {
                Change stored = codec.stored(codec.write(change), Change.class);
                assertThat(stored).isEqualTo(change);
                replayed.add(replayed.get(replayed.size() - 1).after(stored, seq -> replayed.get((int) seq)));
            }
            assertThat(replayed).last().isEqualTo(live);
            assertThat(codec.stored(codec.write(live), Table.class)).isEqualTo(live);
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyRollIsInTheLogAndCanBeVerifiedFromAnExport(Codec codec, int seed) {
        RandomGame game = new RandomGame(codec, seed);
        IntStream.range(0, MOVES).forEach(move -> game.move());
        String file = SessionFile.write(codec, game.table.changes(), game.table.table());
        assertThat((long) Audit.of(file.getBytes(UTF_8), new Systems(Games.ALL)).checked())
                .isEqualTo(game.table.table().counters().rolls());
    }

    @ParameterizedTest
    @MethodSource("games")
    void noDcOrChanceReachesAPlayerWhileDcsAreHidden(Codec codec, int seed) {
        RandomGame game = new RandomGame(codec, seed);
        game.table.gm(new SetupCommand.ChangeSettings(Map.of("hideDcs", true)));
        Pattern telling = Pattern.compile("\"(chance|dcs?|margin)\":|DC (of |is |to )?\\d|\\d%");
        for (int move = 0; move < MOVES; move++) {
            game.move();
            String player = game.seats().get(1 + move % (game.seats().size() - 1));
            Map<String, Object> view = game.table.view(player);
            // Rule text says what anyone can read in the book.
            view.keySet().removeIf(part -> part.startsWith("library/"));
            assertThat(codec.write(view).replaceAll("\"(description|effect)\":\"(\\\\.|[^\"])*+\"", ""))
                    .doesNotContainPattern(telling);
        }
        assertThat(codec.write(game.table.lines(Seat.SPECTATOR))).doesNotContainPattern(telling);
    }

    @ParameterizedTest
    @MethodSource("games")
    void aTimerNeverSpendsOrRollsACheckForAnyone(Codec codec, int seed) {
        RandomGame game = new RandomGame(codec, seed);
        game.table.gm(new SetupCommand.ChangeSettings(Map.of("timerSeconds", 1)));
        for (int move = 0; move < MOVES; move++) {
            game.move();
            game.table.elapse(Duration.ofMillis(move % 3 == 0 ? 1000 : 0));
        }
        assertThat(game.table.lines(Seat.GM))
                .filteredOn(line -> line.get("via") == Origin.Via.TIMER)
                .noneMatch(line -> line.get("roll") instanceof Reader.ShownRoll roll && roll.outcome() != null);
    }
}
