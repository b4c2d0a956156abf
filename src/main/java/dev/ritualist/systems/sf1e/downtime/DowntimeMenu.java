package dev.ritualist.systems.sf1e.downtime;

import dev.ritualist.rules.Command;
import dev.ritualist.systems.sf1e.game.Game;
import java.util.ArrayList;
import java.util.List;

/** A character's ways to spend downtime, each once, with the rest in its fields. */
public final class DowntimeMenu {
    private DowntimeMenu() {}

    public static List<Command<Game>> of(Game game, String id) {
        List<Command<Game>> moves = new ArrayList<>();
        boolean planned = game.plans().containsKey(id);
        game.library().heldBy(game.character(id)).stream().findFirst().ifPresent(entry -> {
            moves.add(new PracticeRitual(id, entry.id(), null, false));
            if (!planned && game.party().size() > 1) {
                moves.add(new PracticeRitual(id, entry.id(), null, true));
            }
        });
        LearnRitual.open(game, id).stream()
                .findFirst()
                .ifPresent(entry -> moves.add(new LearnRitual(id, entry.id(), null, false)));
        TeachRitual.open(game, id).stream().findFirst().ifPresent(moves::add);
        ScribeSpell.suggested(game, id).ifPresent(moves::add);
        if (planned) {
            moves.add(new BeginDowntime(id));
            moves.add(new WithdrawPlan(id));
        }
        return moves;
    }
}
