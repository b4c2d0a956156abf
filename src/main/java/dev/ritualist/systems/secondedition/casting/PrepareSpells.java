package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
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
        prepared.forEach((name, slots) -> Preparation.require(game, who, Preparation.source(who, name), slots));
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
                play.happen(new Ledger.EffectSet(effect.kept(effect.term().sustainBy(), game.clock())));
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
        int site = game.scene().whereaboutsOf(actor).offSite()
                ? 0
                : Reserves.find(game, before, Reserves.SITE)
                        .map(Reserves.Reserve::current)
                        .orElse(0);
        for (int id : extend) {
            Effect effect = game.scene().existing(id);
            Require.valid(ending(game).contains(effect), effect.shownName() + " does not end at these preparations.");
            Spent.Use use = Require.found(
                    Optional.ofNullable(effect.magic().slot()),
                    "no-slot",
                    effect.shownName() + " did not come from a slot.");
            Source source = Preparation.source(who, use.source());
            if (Reserves.replaceSlots(game, who, source)) {
                // A sacred site's points are about to lapse, so they go first.
                int fromSite = Math.min(site, use.rank());
                site -= fromSite;
                who = who.withSpent(
                        Transfer.of(Reserves.payingFor(game, who, use.spell(), source), use.rank() - fromSite, Map.of())
                                .from(who.spent()));
            } else {
                who = keepingUp(who, source, use);
            }
        }
        return who;
    }

    /** The slot is one that holds the same spell, or an empty one, which it then fills. */
    private static Creature keepingUp(Creature who, Source source, Spent.Use use) {
        Slot slot = new Slot(use.spell(), use.rank());
        boolean fills = source.kind() == Source.Kind.PREPARED && Slots.holding(who, source, slot) == 0;
        long filled = source.prepared().stream()
                .filter(other -> other.rank() == slot.rank())
                .count();
        Require.that(
                fills ? filled < Slots.of(who, source, slot.rank()) : Slots.left(who, source, slot.rank()) > 0,
                "no-slot",
                "Keeping that up takes an empty slot of rank " + use.rank() + ".");
        return (fills ? who.with(source.preparing(Copy.with(source.prepared(), slot))) : who)
                .withSpent(who.spent().using(use));
    }
}
