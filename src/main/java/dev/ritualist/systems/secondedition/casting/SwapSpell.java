package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.Quoted;
import dev.ritualist.systems.secondedition.points.Reserves;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;
import dev.ritualist.systems.secondedition.sheet.Slot;
import dev.ritualist.systems.secondedition.sheet.Source;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Spell Substitution: ten minutes to put another spell in an unspent slot. It is no preparation, so nothing is refilled
 * and nothing ends.
 *
 * @param slot its index among the source's prepared spells
 */
public record SwapSpell(String actor, String source, int slot, String spell) implements Quoted {
    public static Optional<Move> suggested(Game game, Creature who) {
        if (!who.has(Feat.SPELL_SUBSTITUTION)
                || Refusal.thrownBy(() -> Acts.mayExplore(game, who.id())).isPresent()) {
            return Optional.empty();
        }
        return who.casting().stream()
                .flatMap(source -> unspent(game, who, source).stream()
                        .flatMap(slot -> others(game, source, slot).stream()
                                .<Move>map(spell -> new SwapSpell(who.id(), source.name(), slot, spell))))
                .filter(swap -> swap.isLegal(game))
                .findFirst();
    }

    @Override
    public void require(Game game) {
        Creature who = Acts.mayExplore(game, actor);
        Acts.feat(who, Feat.SPELL_SUBSTITUTION);
        Source from = Preparation.source(who, source);
        Require.within(slot, 0, from.prepared().size() - 1, "The slot's index");
        Slot old = from.prepared().get(slot);
        Require.that(old.rank() > 0, "no-slot", "Cantrips stand until the next preparations.");
        Require.that(isUnspent(game, who, from, old), "no-slot", "That slot is already spent.");
        Require.that(!old.spell().equals(spell), "no-need", "That spell is already in that slot.");
        Preparation.require(game, who, from, swapped(from));
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        Creature who = game.member(actor);
        Source from = Preparation.source(who, source);
        String old = from.prepared().get(slot).spell();
        play.happen(new Ledger.CreatureSet(
                who.with(from.preparing(swapped(from))).withSpent(who.spent().swappingOut(old))));
        Deed.SWAPPED.tell(play, actor, name(game, from, old), name(game, from, spell));
        Acts.explore(play, actor, Acts.TEN_MINUTES);
    }

    @Override
    public String label(Game game) {
        return "Swap a spell";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withDetail("10 minutes").withFields(fields(game));
    }

    /** The spells on offer follow the slot that is picked. */
    @Override
    public Preview preview(Game game, Sight sight) {
        return game.isCharacter(actor) && game.member(actor).source(source).isPresent()
                ? new Preview(List.of(), fields(game), null)
                : Preview.NOTHING;
    }

    private List<Field> fields(Game game) {
        Creature who = game.member(actor);
        Source from = Preparation.source(who, source);
        List<String> sources = who.casting().stream()
                .filter(each -> each.kind() == Source.Kind.PREPARED)
                .map(Source::name)
                .toList();
        List<Integer> slots = unspent(game, who, from);
        return Fields.useful(
                Fields.one("source", "From", sources.size() > 1 ? sources : List.of(), name -> name),
                Fields.one(
                        "slot",
                        "Give up",
                        slots,
                        index -> name(game, from, from.prepared().get(index).spell()) + " (rank "
                                + from.prepared().get(index).rank() + ")"),
                Fields.one(
                        "spell",
                        "Prepare in its place",
                        slots.contains(slot) ? others(game, from, slot) : List.of(),
                        id -> name(game, from, id)));
    }

    private List<Slot> swapped(Source from) {
        List<Slot> prepared = new ArrayList<>(from.prepared());
        prepared.set(slot, new Slot(spell, prepared.get(slot).rank()));
        return List.copyOf(prepared);
    }

    private static List<Integer> unspent(Game game, Creature who, Source source) {
        return source.prepared().stream()
                .distinct()
                .filter(slot -> slot.rank() > 0 && isUnspent(game, who, source, slot))
                .map(source.prepared()::indexOf)
                .toList();
    }

    private static boolean isUnspent(Game game, Creature who, Source source, Slot slot) {
        return Reserves.replaceSlots(game, who, source) || Slots.holding(who, source, slot) > 0;
    }

    private static List<String> others(Game game, Source source, int index) {
        Slot slot = source.prepared().get(index);
        return Copy.without(Preparation.fitting(game, source, slot.rank()), slot.spell());
    }

    private static String name(Game game, Source source, String id) {
        return Preparation.available(game, source, id).map(Spell::name).orElse(id);
    }
}
