package dev.ritualist.systems.secondedition;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Command;
import dev.ritualist.systems.secondedition.casting.Rest;
import dev.ritualist.systems.secondedition.effect.EffectMove;
import dev.ritualist.systems.secondedition.effect.Sustain;
import dev.ritualist.systems.secondedition.effect.TripTrigger;
import dev.ritualist.systems.secondedition.encounter.CommandMinion;
import dev.ritualist.systems.secondedition.encounter.CreatureCasts;
import dev.ritualist.systems.secondedition.encounter.EndEncounter;
import dev.ritualist.systems.secondedition.encounter.EndTurn;
import dev.ritualist.systems.secondedition.encounter.StartEncounter;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Encounter;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Reaction;
import dev.ritualist.systems.secondedition.gm.AddTarget;
import dev.ritualist.systems.secondedition.gm.Answer;
import dev.ritualist.systems.secondedition.reaction.ReleaseSpell;
import dev.ritualist.systems.secondedition.ritual.RitualRuling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What the GM would look for now, in person and for their creatures. */
final class GmMenu {
    private GmMenu() {}

    static List<Command<Game>> of(Game game) {
        List<Command<Game>> moves = new ArrayList<>();
        game.scene()
                .questions()
                .forEach(asked -> moves.addAll(List.of(new Answer.RuleYes(asked.id()), new Answer.RuleNo(asked.id()))));
        Reaction reaction = game.scene().reaction();
        if (reaction != null && !game.isCharacter(reaction.caster())) {
            moves.add(new ReleaseSpell(null));
        }
        if (game.underWay().isPresent()) {
            moves.addAll(List.of(new RitualRuling.AbortRitual(), new RitualRuling.CarryOn()));
            return moves;
        }
        Encounter encounter = game.scene().encounter();
        game.party().values().stream()
                .filter(who -> !game.isOurs(who.id()) && isDue(game, who.id()))
                .forEach(who -> CreatureCasts.suggested(game, null, who).ifPresent(moves::add));
        Stream.concat(
                        EffectMove.first(game, effect -> new Sustain(null, effect)).stream(),
                        game.scene().extras().keySet().stream()
                                .filter(id -> !game.isOurs(id)
                                        && game.scene().masterOf(id).isPresent())
                                .map(id -> new CommandMinion(null, id)))
                .filter(move -> move.isLegal(game))
                .forEach(moves::add);
        if (encounter != null && !game.isCharacter(requireNonNullElse(encounter.turn(), ""))) {
            moves.add(new EndTurn(null));
        }
        moves.add(encounter == null ? new StartEncounter(List.of()) : new EndEncounter());
        if (game.foes().isEmpty()) {
            moves.add(AddTarget.suggested(game));
        }
        Stream.concat(game.foes().stream(), game.characters().stream())
                .findFirst()
                .flatMap(who -> EffectMove.first(
                        game, effect -> new TripTrigger(effect, who.id(), TripTrigger.Sense.SIGHT, false)))
                .ifPresent(moves::add);
        if (game.characters().stream().noneMatch(who -> Health.canAct(game, who))) {
            moves.add(new Rest(null));
        }
        return moves;
    }

    /** Outside an encounter one quick target stands for them all, since its choice can name another. */
    private static boolean isDue(Game game, String creature) {
        if (game.inEncounter()) {
            return game.scene().isTurnOf(creature)
                    || (game.scene().masterOf(creature).isPresent() && Acts.actionsLeft(game, creature) > 0);
        }
        return game.scene().openBy(creature).isPresent()
                || game.foes().stream().limit(1).anyMatch(foe -> foe.id().equals(creature));
    }
}
