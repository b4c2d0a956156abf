package dev.ritualist.systems.secondedition.encounter;

import dev.ritualist.dice.Dice;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.casting.OpenSpells;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.check.Skills;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Encounter;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.spell.Lasting;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** With no order given, everyone but the minions rolls Perception. Quick targets win ties. */
public record StartEncounter(@OrEmpty List<String> order) implements Move {
    @Override
    public void require(Game game) {
        Acts.noWindow(game);
        Acts.noRitual(game);
        Require.that(!game.inEncounter(), "in-encounter", "An encounter is already under way.");
        Require.distinct(order, "A creature");
        order.forEach(id -> Require.valid(
                game.scene().masterOf(game.member(id).id()).isEmpty(), "A minion acts on its master's turn."));
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        List<String> turns = order.isEmpty()
                ? rolled(play)
                : Stream.concat(order.stream(), fighters(game).map(Creature::id))
                        .distinct()
                        .toList();
        Deed.ENCOUNTER_BEGAN.tell(
                play,
                null,
                turns.isEmpty()
                        ? "empty"
                        : Words.list(turns.stream().map(game::name).toList()));
        game.scene().open().forEach((id, open) -> {
            if (open.isLong()) {
                OpenSpells.lose(play, id, Deed.DISRUPTED);
            }
        });
        for (Effect effect : game.scene().effects()) {
            if (effect.term().sustainBy() != null) {
                play.happen(new Ledger.EffectSet(
                        effect.kept(game.clock() + Lasting.ROUND, effect.term().renewed())));
            }
        }
        turns.forEach(id -> Minions.standDown(play, id));
        play.happen(new Ledger.EncounterSet(new Encounter(0, turns, null, 0, 0, List.of())));
        Turns.beginRound(play);
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Start an encounter").withDetail("Everyone rolls for initiative");
    }

    private static Stream<Creature> fighters(Game game) {
        return Stream.concat(game.foes().stream(), game.characters().stream());
    }

    private static List<String> rolled(Play<Game> play) {
        Game game = play.game();
        Map<String, Integer> totals = new LinkedHashMap<>();
        fighters(game)
                .forEach(who -> totals.put(
                        who.id(),
                        Deed.ROLLED_FOR.roll(
                                play,
                                who.id(),
                                Dice.D20,
                                Tally.check(who, Skills.PERCEPTION, Tally.carried(game, who)),
                                "initiative")));
        return totals.entrySet().stream()
                .sorted(Comparator.comparingInt(total -> -total.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }
}
