package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.secondedition.check.Ailment;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.points.Reserves;
import dev.ritualist.systems.secondedition.points.Transfer;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Item;
import dev.ritualist.systems.secondedition.sheet.Slot;
import dev.ritualist.systems.secondedition.sheet.Source;
import dev.ritualist.systems.secondedition.sheet.Spent;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Daily preparations, which refill everything.
 *
 * @param prepared by source; one that is left out keeps its spells
 * @param extend effects that would end now, each kept up with a slot
 */
public record PrepareSpells(
        String actor,
        @OrEmpty Map<String, List<Slot>> prepared,
        @OrEmpty List<Integer> extend) implements Move {
    @Override
    public void require(Game game) {
        Acts.noEncounter(game);
        Creature who = Acts.mayAct(game, actor, 0);
        Require.that(!who.spent().prepared(), "not-ready", who.name() + " must rest before preparing again.");
        Require.that(game.scene().openBy(actor).isEmpty(), "busy", "Complete or abandon the open spell first.");
        prepared.forEach((name, slots) -> Preparation.require(game, who, source(who, name), slots));
        Require.distinct(extend, "An effect");
        after(game);
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        play.happen(new Ledger.CreatureSet(after(game)));
        Deed.PREPARED.tell(play, actor);
        for (Effect effect : ending(game)) {
            if (extend.contains(effect.id())) {
                play.happen(new Ledger.EffectSet(effect.with(
                        new Effect.Term(effect.term().until(), effect.term().sustainBy(), game.clock()))));
                Deed.EXTENDED.tell(play, actor, effect.shownName());
            } else {
                Effects.end(play, effect);
            }
        }
    }

    @Override
    public String label(Game game) {
        return "Daily preparations";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        List<Field.Option> extendable = ending(game).stream()
                .filter(effect -> effect.magic().slot() != null)
                .map(effect -> new Field.Option(effect.id(), Effects.words(game, effect)))
                .toList();
        return Choice.of(this, label(game))
                .withDetail("Refills slots, points and daily uses")
                .withFields(Fields.useful(Field.of("extend", "Keep up, for its slot", Field.Kind.MANY, extendable)));
    }

    private List<Effect> ending(Game game) {
        return game.scene()
                .effectsBy(actor)
                .filter(effect -> effect.magic().lasting().untilPreparation())
                .toList();
    }

    private Creature after(Game game) {
        Creature before = game.member(actor);
        Creature who = before.withSpent(before.spent().afterPreparing())
                .withCasting(before.casting().stream()
                        .map(source -> source.preparing(prepared.getOrDefault(source.name(), source.prepared())))
                        .toList())
                .withItems(before.items().stream()
                        .map(item -> item.left(
                                item.kind() == Item.Kind.STAFF ? before.highestRank() : item.charges(),
                                false,
                                item.broken()))
                        .toList())
                .withConditions(before.conditions().stream()
                        .map(held -> new Condition(held.name().replace(Ailment.BLOODLINE_RELEASE, ""), held.until()))
                        .toList());
        for (int id : extend) {
            Effect effect = game.scene().existing(id);
            Require.valid(ending(game).contains(effect), effect.shownName() + " does not end at these preparations.");
            who = keepingUp(
                    game,
                    who,
                    Require.found(
                            Optional.ofNullable(effect.magic().slot()),
                            "no-slot",
                            effect.shownName() + " did not come from a slot."));
        }
        return who;
    }

    /** The slot is one that holds the same spell, or an empty one. With spell points it is the spell's rank in points. */
    private static Creature keepingUp(Game game, Creature who, Spent.Use use) {
        Source source = source(who, use.source());
        if (Reserves.replaceSlots(game, who, source)) {
            Transfer transfer = Transfer.of(Reserves.payingFor(game, who, use.spell(), source), use.rank(), Map.of());
            return who.withSpent(transfer.from(who.spent()));
        }
        boolean room = Slots.left(who, source, use.rank()) > 0;
        if (source.kind() == Source.Kind.PREPARED) {
            long othersPrepared = source.prepared().stream()
                    .filter(slot -> slot.rank() == use.rank() && !slot.spell().equals(use.spell()))
                    .count();
            room &= othersPrepared + Slots.used(who, source, use::equals) < Slots.of(who, source, use.rank());
        }
        Require.that(room, "no-slot", "Keeping that up takes an empty slot of rank " + use.rank() + ".");
        return who.withSpent(who.spent().using(use));
    }

    private static Source source(Creature who, String name) {
        return Require.found(
                who.source(name), "not-found", who.name() + " has no spells from " + Words.quote(name) + ".");
    }
}
