package dev.ritualist.systems.sf1e.downtime;

import dev.ritualist.rules.Command;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Library;
import java.util.ArrayList;
import java.util.List;

/** A character's ways to spend downtime, each once, with the rest in its fields. */
public final class DowntimeMenu {
    private DowntimeMenu() {}

    public static List<Command<Game>> of(Game game, String id) {
        List<Command<Game>> moves = new ArrayList<>();
        boolean planned = game.plans().containsKey(id);
        List<Library.Entry> held = game.library().heldBy(game.character(id));
        if (!held.isEmpty()) {
            moves.add(new PracticeRitual(id, held.get(0).id(), null, false));
            if (!planned && game.party().size() > 1) {
                moves.add(new PracticeRitual(id, held.get(0).id(), null, true));
            }
        }
        List<Library.Entry> unlearned = LearnRitual.open(game, id);
        if (!unlearned.isEmpty()) {
            moves.add(new LearnRitual(id, unlearned.get(0).id(), null, false));
        }
        List<TeachRitual> lessons = TeachRitual.open(game, id);
        if (!lessons.isEmpty()) {
            moves.add(lessons.get(0));
        }
        ScribeSpell.suggested(game, id).ifPresent(moves::add);
        if (planned) {
            moves.add(new BeginDowntime(id));
            moves.add(new WithdrawPlan(id));
        }
        return moves;
    }
}
