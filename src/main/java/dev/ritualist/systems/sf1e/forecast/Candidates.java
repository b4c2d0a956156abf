package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Copy;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Round;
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
import java.util.List;

/** The moves that the circle might make, steps first. The rules say which of them are legal. */
final class Candidates {
    private Candidates() {}

    static List<List<Command<Game>>> of(Position at) {
        Game game = at.game;
        Phase phase = game.round().phase();
        List<List<Command<Game>>> moves = new ArrayList<>();
        if (phase == Phase.SALVAGE || phase == Phase.MARTYR) {
            List<Command<Game>> everyonePasses = new ArrayList<>();
            moves.add(everyonePasses);
            for (String id : Reactions.undecided(game)) {
                everyonePasses.add(new Pass(id));
                moves.add(List.of(phase == Phase.SALVAGE ? new SalvageRitual(id) : new MartyrSelf(id)));
            }
            return moves;
        }
        for (Command<Game> command :
                phase == Phase.OPEN ? inOpenRound(at) : List.<Command<Game>>of(new AcceptStep(), new RejectStep())) {
            if (command.check(game).isEmpty()) {
                moves.add(List.of(command));
            }
        }
        return moves;
    }

    /** Whoever has passed is taken at their word, unless the ritual has stalled. */
    private static List<Command<Game>> inOpenRound(Position at) {
        Game game = at.game;
        Casting casting = game.casting();
        Round round = casting.round();
        List<String> takers = round.willing(Takers.ranked(game));
        List<Command<Game>> moves = new ArrayList<>();
        for (String id : takers) {
            moves.add(StepCommand.due(game, id));
        }
        if (takers.isEmpty()) {
            Stall stall = Stall.of(game);
            if (stall.remedy() == Stall.Remedy.PLEDGE) {
                moves.add(Pledge.suggested(game, stall.by().get(0)));
            } else if (stall.remedy() == Stall.Remedy.REJOIN && !at.underWay) {
                moves.add(new JoinRitual(stall.by().get(0)));
            }
        }
        for (String id : casting.circle().present()) {
            boolean helps = !id.equals(casting.leader()) && !round.passed().contains(id);
            if (helps && casting.isSkillCheck()) {
                moves.add(new Harmonize(id));
            }
            if (!at.underWay && (helps || takers.isEmpty())) {
                moves.add(new MaintainRitual(id));
            }
        }
        if (casting.isSkillCheck() && round.declared() == null) {
            for (String skill : Copy.without(casting.step().checks(), Attempts.declared(game))) {
                moves.add(new DeclareSkill(casting.leader(), skill));
            }
        }
        moves.add(new AbandonRitual(casting.leader()));
        return moves;
    }
}
