package dev.ritualist.systems.shadowdark;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Edge;
import dev.ritualist.rules.Waiting;
import dev.ritualist.rules.world.Overrides;
import dev.ritualist.systems.shadowdark.cast.CastSpell;
import dev.ritualist.systems.shadowdark.cast.Distract;
import dev.ritualist.systems.shadowdark.cast.DoubleEffect;
import dev.ritualist.systems.shadowdark.cast.DropFocus;
import dev.ritualist.systems.shadowdark.cast.EndSpell;
import dev.ritualist.systems.shadowdark.cast.FocusCheck;
import dev.ritualist.systems.shadowdark.cast.RollSave;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.gm.RuleOnCheck;
import dev.ritualist.systems.shadowdark.gm.SetSpell;
import dev.ritualist.systems.shadowdark.penance.Debt;
import dev.ritualist.systems.shadowdark.penance.JudgePenance;
import dev.ritualist.systems.shadowdark.penance.OfferPenance;
import dev.ritualist.systems.shadowdark.penance.SetPenance;
import dev.ritualist.systems.shadowdark.sheet.Crawler;
import dev.ritualist.systems.shadowdark.turn.EndRounds;
import dev.ritualist.systems.shadowdark.turn.NextRound;
import dev.ritualist.systems.shadowdark.turn.Pass;
import dev.ritualist.systems.shadowdark.turn.Rest;
import java.util.ArrayList;
import java.util.List;

/** What each seat would look for now. */
final class Menu {
    private Menu() {}

    static List<Command<Game>> of(Game game, Crawler who) {
        String id = who.id();
        List<Command<Game>> moves = new ArrayList<>();
        if (game.focus(id).isPresent()) {
            moves.add(new FocusCheck(id));
            moves.add(new DropFocus(id));
        }
        DoubleEffect.suggested(game, id).ifPresent(moves::add);
        who.spells().forEach(spell -> moves.add(new CastSpell(id, spell.id())));
        if (hasTurn(game, who)) {
            moves.add(new Pass(id));
        }
        Debt.of(who).forEach(debt -> moves.add(OfferPenance.suggested(who, debt)));
        return moves;
    }

    static List<Command<Game>> ofGm(Game game) {
        List<Command<Game>> moves = new ArrayList<>(List.of(new NextRound(), new EndRounds(), new Rest(null, false)));
        RollSave.suggested(game).ifPresent(moves::add);
        game.party().keySet().forEach(id -> moves.add(new Distract(id)));
        Debt.all(game)
                .forEach(debt -> moves.add(
                        new JudgePenance(debt.character(), debt.spell().id(), JudgePenance.Verdict.ACCEPTED, false)));
        return moves;
    }

    static List<Command<Game>> tools(Game game) {
        List<Command<Game>> tools = new ArrayList<>();
        game.party().values().stream()
                .filter(who -> !who.spells().isEmpty())
                .findFirst()
                .ifPresent(who -> {
                    tools.add(new RuleOnCheck(who.id(), null, Edge.ADVANTAGE, null));
                    tools.add(new SetSpell(who.id(), who.spells().get(0).id(), SetSpell.State.READY));
                });
        Debt.all(game).forEach(debt -> tools.add(SetPenance.suggested(debt)));
        game.castings().stream().findFirst().ifPresent(casting -> tools.add(new EndSpell(casting.id())));
        return Overrides.after(tools, game);
    }

    /** Focus checks come first, and have no harmless default. Then the casters' turns, and then the GM's. */
    static Waiting<Game> waiting(Game game) {
        List<Waiting.Awaited<Game>> awaited = new ArrayList<>();
        for (Crawler who : game.party().values()) {
            Pass pass = new Pass(who.id());
            if (game.owesFocusCheck(who.id())) {
                awaited.add(new Waiting.Awaited<>(who.id(), null));
            } else if (hasTurn(game, who) && pass.check(game).isEmpty()) {
                awaited.add(new Waiting.Awaited<>(who.id(), pass));
            }
        }
        if (!awaited.isEmpty()) {
            boolean turns = awaited.stream().anyMatch(each -> each.harmless() != null);
            return new Waiting<>(turns ? "to take their turn" : "to check their focus", false, awaited, false);
        }
        if (game.round().isCounted()) {
            return Waiting.forGm("to begin the next round");
        }
        boolean offered =
                Debt.all(game).stream().anyMatch(debt -> debt.penance().offered() != null);
        return offered ? Waiting.forGm("to judge a penance") : Waiting.nobody();
    }

    /** Someone with no spells takes their turns away from Ritualist. */
    private static boolean hasTurn(Game game, Crawler who) {
        return game.round().isCounted()
                && who.castsWith() != null
                && !who.spells().isEmpty();
    }
}
