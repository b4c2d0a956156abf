package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Copy;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Rite;
import dev.ritualist.systems.sf1e.game.Round;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.round.AbandonRitual;
import dev.ritualist.systems.sf1e.round.DeclareSkill;
import dev.ritualist.systems.sf1e.round.Harmonize;
import dev.ritualist.systems.sf1e.round.JoinRitual;
import dev.ritualist.systems.sf1e.round.MaintainRitual;
import dev.ritualist.systems.sf1e.round.MartyrSelf;
import dev.ritualist.systems.sf1e.round.Pass;
import dev.ritualist.systems.sf1e.round.Reactions;
import dev.ritualist.systems.sf1e.round.SalvageRitual;
import dev.ritualist.systems.sf1e.step.AcceptStep;
import dev.ritualist.systems.sf1e.step.Pledge;
import dev.ritualist.systems.sf1e.step.RejectStep;
import dev.ritualist.systems.sf1e.step.StepCommand;
import dev.ritualist.systems.sf1e.step.Takers;
import dev.ritualist.systems.sf1e.view.Stall;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The moves worth weighing, for the whole circle. The rules say which of them are legal. */
final class Candidates {
    private final List<String> bench;
    private final Likeness likeness;

    Candidates(Game game, int bench, Likeness likeness) {
        this.bench = bench(game, bench);
        this.likeness = likeness;
    }

    /** The ablest and the sturdiest assistants, in turn. */
    private static List<String> bench(Game game, int size) {
        List<Ritualist> assistants = game.casting().circle().assistants().stream()
                .map(game::character)
                .filter(who -> !who.isDown())
                .toList();
        List<Ritualist> ablest =
                assistants.stream().sorted(ablestFirst(game.casting().rite())).toList();
        List<Ritualist> sturdiest = assistants.stream()
                .sorted(Comparator.comparingInt(who -> -who.vitals().endurance()))
                .toList();
        return IntStream.range(0, assistants.size())
                .boxed()
                .flatMap(place ->
                        Stream.of(ablest.get(place).id(), sturdiest.get(place).id()))
                .distinct()
                .limit(size)
                .toList();
    }

    static Comparator<Ritualist> ablestFirst(Rite rite) {
        return Comparator.comparingInt(who -> {
            int learning = who.knowledge(rite.id()).hasLearned(rite.level()) ? Attempts.UNLEARNED : 0;
            return -rite.steps().stream()
                    .mapToInt(step -> step.checks().stream()
                            .filter(who::canAttempt)
                            .mapToInt(check -> who.bonus(check) + learning)
                            .max()
                            .orElse(0))
                    .sum();
        });
    }

    int benched() {
        return bench.size();
    }

    List<List<Command<Game>>> of(Game game) {
        return switch (game.round().phase()) {
            case OPEN -> singly(game, inOpenRound(game));
            case SALVAGE -> inReaction(game, SalvageRitual::new);
            case MARTYR -> inReaction(game, MartyrSelf::new);
            case RULING -> singly(game, List.of(new AcceptStep(), new RejectStep()));
        };
    }

    private List<List<Command<Game>>> inReaction(Game game, Function<String, Command<Game>> claim) {
        List<String> undecided = Reactions.undecided(game);
        List<List<Command<Game>>> moves = new ArrayList<>();
        moves.add(undecided.stream().<Command<Game>>map(Pass::new).toList());
        undecided.stream().filter(bench::contains).forEach(id -> moves.add(List.of(claim.apply(id))));
        return moves;
    }

    /** Whoever has passed is taken at their word. */
    private List<Command<Game>> inOpenRound(Game game) {
        Casting casting = game.casting();
        Round round = casting.round();
        String leader = casting.leader();
        List<String> takers = round.willing(Takers.ranked(game));
        if (takers.isEmpty()) {
            return unstalling(game);
        }
        List<Command<Game>> moves = new ArrayList<>();
        for (int place = 0; place < takers.size(); place++) {
            String id = takers.get(place);
            if (place == 0 || (!casting.step().checks().isEmpty() && (id.equals(leader) || bench.contains(id)))) {
                moves.add(StepCommand.due(game, id));
            }
        }
        List<String> unspent = casting.circle().assistants().stream()
                .filter(id -> !round.passed().contains(id) && !round.acted().contains(id))
                .toList();
        if (casting.isSkillCheck() && takers.contains(leader)) {
            // The bench decides last, when it has seen how the others did.
            unspent.stream()
                    .filter(id ->
                            !bench.contains(id) && new Harmonize(id).check(game).isEmpty())
                    .findFirst()
                    .ifPresentOrElse(
                            id -> {
                                moves.removeIf(step -> leader.equals(step.actor()));
                                moves.add(new Harmonize(id));
                            },
                            () -> unspent.stream().filter(bench::contains).forEach(id -> moves.add(new Harmonize(id))));
            if (round.declared() == null) {
                Copy.without(casting.step().checks(), Attempts.declared(game))
                        .forEach(skill -> moves.add(new DeclareSkill(leader, skill)));
            }
        }
        if (round.acted().isEmpty()) {
            if (likeness.timeHeals(game)) {
                unspent.stream().filter(bench::contains).forEach(id -> moves.add(new MaintainRitual(id)));
            }
            moves.add(new AbandonRitual(leader));
        }
        return moves;
    }

    private static List<Command<Game>> unstalling(Game game) {
        Stall stall = Stall.of(game);
        Command<Game> abandon = new AbandonRitual(game.casting().leader());
        return switch (stall.remedy()) {
            case REJOIN -> List.of(new JoinRitual(stall.by().get(0)), abandon);
            case PLEDGE -> List.of(Pledge.suggested(game, stall.by().get(0)), abandon);
            case MAINTAIN -> List.of(new MaintainRitual(stall.by().get(0)), abandon);
            case NONE -> List.of(abandon);
        };
    }

    private static List<List<Command<Game>>> singly(Game game, List<Command<Game>> commands) {
        return commands.stream()
                .filter(command -> command.check(game).isEmpty())
                .map(List::of)
                .toList();
    }
}
