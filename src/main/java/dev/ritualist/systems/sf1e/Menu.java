package dev.ritualist.systems.sf1e;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Copy;
import dev.ritualist.systems.sf1e.begin.BeginRitual;
import dev.ritualist.systems.sf1e.downtime.BeginDowntime;
import dev.ritualist.systems.sf1e.downtime.DowntimeMenu;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Library;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Round;
import dev.ritualist.systems.sf1e.gm.RestParty;
import dev.ritualist.systems.sf1e.party.RestKind;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.round.AbandonRitual;
import dev.ritualist.systems.sf1e.round.CloseRound;
import dev.ritualist.systems.sf1e.round.DeclareSkill;
import dev.ritualist.systems.sf1e.round.Harmonize;
import dev.ritualist.systems.sf1e.round.JoinRitual;
import dev.ritualist.systems.sf1e.round.LeaveRitual;
import dev.ritualist.systems.sf1e.round.MaintainRitual;
import dev.ritualist.systems.sf1e.round.MartyrSelf;
import dev.ritualist.systems.sf1e.round.Pass;
import dev.ritualist.systems.sf1e.round.SalvageRitual;
import dev.ritualist.systems.sf1e.spell.SpellMenu;
import dev.ritualist.systems.sf1e.step.AcceptStep;
import dev.ritualist.systems.sf1e.step.Payment;
import dev.ritualist.systems.sf1e.step.Pledge;
import dev.ritualist.systems.sf1e.step.RejectStep;
import dev.ritualist.systems.sf1e.step.StepCommand;
import dev.ritualist.systems.sf1e.step.WithdrawPledge;
import dev.ritualist.systems.sf1e.time.Rest;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** What each seat would look for now. Those that are barred are shown greyed, so the lists hold nothing else. */
final class Menu {
    private Menu() {}

    static List<Command<Game>> of(Game game, String id) {
        if (!game.isCasting()) {
            return betweenRituals(game, game.character(id));
        }
        boolean present = game.casting().circle().has(id);
        boolean assists = present && !id.equals(game.casting().leader());
        return switch (game.round().phase()) {
            case OPEN -> present ? inTheCircle(game, id, assists) : outOfTheCircle(game, game.character(id));
            case SALVAGE -> assists ? List.of(new SalvageRitual(id), new Pass(id)) : List.of();
            case MARTYR -> assists ? List.of(new MartyrSelf(id), new Pass(id)) : List.of();
            case RULING -> List.of();
        };
    }

    /**
     * To an assistant with no say in the step, a round is only how it began and what they have done themselves. The
     * harmony that the others add is the leader's. Whoever might salvage is told who would do it better.
     */
    static Predicate<String> untouched(Game before, Game after) {
        if (!(after.isIn(Phase.OPEN) || after.isIn(Phase.MARTYR))
                || before.latest() == null
                || !after.round().beganAs(before.round())
                || !after.equals(before.withRound(after.round()))) {
            boolean same = before.equals(after);
            return id -> same;
        }
        Casting casting = after.casting();
        Round was = before.round();
        Round round = casting.round();
        boolean stepIsOpen = round.phase() == Phase.OPEN && !casting.step().leaderOnly();
        return id -> !id.equals(casting.leader())
                && casting.circle().has(id)
                && round.passed().contains(id) == was.passed().contains(id)
                && (was.acted().contains(id) || (!round.acted().contains(id) && !stepIsOpen));
    }

    /** The GM's list has every character's moves too, and so each ritual that someone can begin. */
    static List<Command<Game>> ofGm(Game game) {
        return game.isCasting()
                ? List.of(new AcceptStep(), new RejectStep(), new CloseRound(), new AbandonRitual(null))
                : List.of(new RestParty(RestKind.NIGHT), new BeginDowntime(null));
    }

    private static List<Command<Game>> betweenRituals(Game game, Ritualist who) {
        List<Command<Game>> moves = new ArrayList<>();
        List<Library.Entry> held = game.library().heldBy(who);
        held.forEach(entry -> moves.add(BeginRitual.suggested(game, entry, who)));
        moves.addAll(SpellMenu.of(game, who.id()));
        moves.addAll(DowntimeMenu.of(game, who.id()));
        moves.addAll(rests(who));
        return moves;
    }

    private static List<Command<Game>> inTheCircle(Game game, String id, boolean assists) {
        Casting casting = game.casting();
        boolean shared = !casting.step().leaderOnly();
        List<Command<Game>> moves = new ArrayList<>();
        if (assists && casting.isSkillCheck()) {
            moves.add(new Harmonize(id));
        }
        if (shared || !assists) {
            moves.add(StepCommand.due(game, id));
        }
        if (!assists && casting.isSkillCheck()) {
            Copy.without(casting.step().checks(), Attempts.declared(game))
                    .forEach(skill -> moves.add(new DeclareSkill(id, skill)));
        }
        if (assists || (shared && casting.circle().present().size() > 1)) {
            moves.add(new Pass(id));
        }
        if (Payment.price(game) > 0) {
            moves.add(Pledge.suggested(game, id));
        }
        if (casting.progress().pledges().containsKey(id)) {
            moves.add(new WithdrawPledge(id));
        }
        moves.add(new MaintainRitual(id));
        moves.add(new LeaveRitual(id));
        if (!assists) {
            moves.add(new AbandonRitual(id));
        }
        return moves;
    }

    private static List<Command<Game>> outOfTheCircle(Game game, Ritualist who) {
        JoinRitual join = new JoinRitual(who.id());
        List<Command<Game>> moves = new ArrayList<>();
        moves.add(join);
        if (join.isWanted(game)) {
            moves.add(new Pass(who.id()));
        }
        moves.addAll(SpellMenu.of(game, who.id()));
        moves.addAll(rests(who));
        if (who.id().equals(game.casting().leader())) {
            moves.add(new AbandonRitual(who.id()));
        }
        return moves;
    }

    private static List<Rest> rests(Ritualist who) {
        return Copy.each(
                Copy.where(
                        List.of(RestKind.values()),
                        kind -> kind == RestKind.NIGHT || !kind.restore(who).equals(who.vitals())),
                kind -> new Rest(who.id(), kind));
    }
}
