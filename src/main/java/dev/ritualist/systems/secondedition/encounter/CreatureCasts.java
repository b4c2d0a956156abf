package dev.ritualist.systems.secondedition.encounter;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Time;
import dev.ritualist.systems.secondedition.casting.Aiming;
import dev.ritualist.systems.secondedition.casting.Components;
import dev.ritualist.systems.secondedition.casting.Counterspell;
import dev.ritualist.systems.secondedition.casting.Gestures;
import dev.ritualist.systems.secondedition.casting.OpenSpells;
import dev.ritualist.systems.secondedition.casting.Resolution;
import dev.ritualist.systems.secondedition.casting.Slots;
import dev.ritualist.systems.secondedition.casting.Ways;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.check.Tradition;
import dev.ritualist.systems.secondedition.effect.Identifying;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Aim;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Extra;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.OpenSpell;
import dev.ritualist.systems.secondedition.game.Quoted;
import dev.ritualist.systems.secondedition.game.Reaction;
import dev.ritualist.systems.secondedition.reaction.Reactions;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Source;
import dev.ritualist.systems.secondedition.sheet.Spent;
import dev.ritualist.systems.secondedition.spell.Lasting;
import dev.ritualist.systems.secondedition.spell.Spell;
import dev.ritualist.systems.secondedition.spell.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A quick target or a minion casts any spell in the library. A minion's master may be the actor. A long cast is sent
 * twice: to begin it, and to see it through.
 *
 * @param innate whether it takes no slot
 * @param disrupted whether something disrupts it as it is cast
 */
public record CreatureCasts(
        @Nullable String actor,
        String creature,
        String spell,
        @Nullable Integer rank,
        @OrEmpty List<String> targets,
        @Nullable Integer effect,
        @Nullable String words,
        boolean innate,
        boolean disrupted)
        implements Quoted {

    /** Its long cast, or else a spell within its reach, and a different one as the rounds go by. */
    public static Optional<Move> suggested(Game game, @Nullable String actor, Creature who) {
        List<String> fitting = game.scene()
                .openBy(who.id())
                .map(open -> List.of(open.cast().id()))
                .orElseGet(() -> spells(game, actor == null).stream()
                        .map(game.library()::spell)
                        .filter(spell -> spell.rank() <= Math.max(1, who.highestRank())
                                && !spell.isLong()
                                && !spell.has("focus"))
                        .filter(spell -> spell.defense() != null || (spell.duration() != null && !spell.has("summon")))
                        .filter(spell ->
                                spell.isCantrip() || slot(who, spell.rank()).isPresent())
                        .filter(spell ->
                                new Version(spell, null, spell.rank()).actions() <= Acts.actionsLeft(game, who.id())
                                        && !spell.reaction())
                        .map(Spell::id)
                        .toList());
        return fitting.stream()
                .skip(game.clock() / Lasting.ROUND % Math.max(1, fitting.size()))
                .findFirst()
                .map(spell -> {
                    Function<List<String>, CreatureCasts> at = targets ->
                            new CreatureCasts(actor, who.id(), spell, null, targets, null, null, false, false);
                    return at.apply(Aiming.suggested(game, at.apply(List.of()).cast(game))
                            .targets());
                });
    }

    @Override
    public void require(Game game) {
        Extra role = actor == null ? Minions.role(game, creature) : Minions.of(game, actor, creature);
        Optional<OpenSpell> open = game.scene().openBy(creature);
        Cast cast = cast(game);
        if (open.isPresent()) {
            Require.that(cast.id().equals(spell), "busy", creature + " is in the middle of a long cast.");
            Acts.timeCanPass(game);
        } else {
            requireStart(game, role, cast);
        }
        Gestures.require(game, cast);
        if (open.isPresent() || !cast.spell().isLong()) {
            Aiming.require(game, cast, aim());
        }
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        Cast cast = cast(game);
        Optional<OpenSpell> open = game.scene().openBy(creature);
        if (open.isPresent()) {
            play.happen(new Ledger.OpenSpellSet(creature, null));
            Time.pass(play, open.get().remaining(game));
            if (play.game().party().containsKey(creature)) {
                takeEffect(play, cast);
            }
            return;
        }
        Acts.spendOn(play, cast);
        slotFor(game, cast)
                .ifPresent(slot -> Acts.spent(
                        play,
                        creature,
                        spent -> spent.using(new Spent.Use(cast.source().name(), spell, slot))));
        components(game, cast).pay(play);
        if (!Gestures.concentrates(play, cast, disrupted)) {
            return;
        }
        Optional<Effect> overpowered = overpowered(game, cast);
        if (overpowered.isPresent()) {
            Deed.OVERPOWERED.tell(play, creature);
            Effects.end(play, overpowered.get());
        } else if (cast.spell().isLong()) {
            OpenSpells.beginLong(play, cast, 0, 0);
        } else {
            takeEffect(play, cast);
        }
    }

    @Override
    public String label(Game game) {
        return creature
                + (game.scene().openBy(creature).isPresent() ? " completes " : " casts ")
                + cast(game).spell().name();
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withDetail(cost(game)).withFields(fields(game, sight));
    }

    /** The fields follow the spell that is picked, even while it cannot be cast as it stands. */
    @Override
    public Preview preview(Game game, Sight sight) {
        if (!game.scene().extras().containsKey(creature)
                || !spells(game, sight.gm()).contains(spell)
                || !(sight.gm() || game.isOurs(creature))) {
            return Preview.NOTHING;
        }
        return new Preview(List.of(), fields(game, sight), new Quote(isLegal(game) ? cost(game) : null, null));
    }

    private void requireStart(Game game, Extra role, Cast cast) {
        Spell found = cast.spell();
        Require.within(rank, found.rank(), Spell.HIGHEST_RANK, "The rank");
        Acts.mayCast(game, cast);
        Require.that(
                role.summons() == null || found.cost() == null,
                "no-access",
                "A summoned creature cannot cast a spell that has a cost.");
        Require.that(
                role.summons() == null || !found.has("valuable"),
                "no-access",
                "A summoned creature cannot make things of value.");
        Require.that(
                !cast.slotted()
                        || overpowered(game, cast).isPresent()
                        || slotFor(game, cast).isPresent(),
                "no-slot",
                creature + " has no slot left of rank " + cast.rank()
                        + " or higher, so it could cast that only as an innate spell.");
        components(game, cast).require(game);
    }

    private String cost(Game game) {
        Cast cast = cast(game);
        Optional<OpenSpell> open = game.scene().openBy(creature);
        if (open.isPresent()) {
            return GameTime.words(open.get().remaining(game));
        }
        Creature who = game.member(creature);
        long price = components(game, cast).price(game);
        return cast.version().time() + " · "
                + slotFor(game, cast)
                        .map(slot -> "rank " + slot + " slot ("
                                + Slots.left(who, who.casting().get(0), slot) + " left)")
                        .orElse(cast.spell().isCantrip() ? "cantrip" : "no slot")
                + (overpowered(game, cast).isPresent() ? " · it fails, and ends the summons" : "")
                + (price == 0 ? "" : " · " + game.edition().money(price));
    }

    private List<Field> fields(Game game, Sight sight) {
        Cast cast = cast(game);
        if (game.scene().openBy(creature).isPresent()) {
            return Aiming.fields(game, cast, sight);
        }
        List<Field> fields = new ArrayList<>();
        if (actor == null && game.scene().extras().size() > 1) {
            fields.add(Fields.one("creature", "Caster", game.scene().extras().keySet(), game::name));
        }
        fields.add(Fields.one(
                "spell",
                "Spell",
                spells(game, actor == null || sight.gm()),
                id -> game.library().spell(id).name()));
        fields.add(Field.of("rank", "Rank, if heightened", Field.Kind.NUMBER, 1, Spell.HIGHEST_RANK));
        if (!cast.spell().isLong()) {
            fields.addAll(Aiming.fields(game, cast, sight));
        }
        fields.add(Field.of("innate", "It is innate, and takes no slot", Field.Kind.TOGGLE));
        fields.addAll(Gestures.disruption(game, sight));
        return fields;
    }

    /** The GM's library may hold secrets, so a player picks from what the party knows. */
    private static List<String> spells(Game game, boolean gm) {
        Set<String> known = gm ? game.library().spells().keySet() : Ways.knownToParty(game);
        return game.library().spells().keySet().stream()
                .filter(known::contains)
                .sorted()
                .toList();
    }

    private void takeEffect(Play<Game> play, Cast cast) {
        Game game = play.game();
        Aim aim = aim().present(game);
        List<String> counters = game.isOurs(creature) || cast.isSubtle()
                ? List.of()
                : Identifying.witness(play, cast).stream()
                        .filter(id -> Counterspell.isPossible(game, id, cast))
                        .toList();
        if (counters.isEmpty()) {
            Resolution.of(play, cast, aim);
        } else {
            Reactions.open(play, new Reaction(Reaction.Kind.COUNTER, creature, counters, List.of(), cast, aim));
        }
    }

    /** The spell that summoned it, if this one is too much for that. */
    private Optional<Effect> overpowered(Game game, Cast cast) {
        return game.scene()
                .effect(Minions.role(game, creature).summons())
                .filter(summons -> cast.rank() >= summons.magic().rank());
    }

    private Aim aim() {
        return new Aim(targets, effect, words);
    }

    private Components components(Game game, Cast cast) {
        return new Components(
                cast,
                targets.stream()
                        .filter(game.party()::containsKey)
                        .findFirst()
                        .map(id -> game.member(id).level())
                        .orElse(1));
    }

    private Optional<Integer> slotFor(Game game, Cast cast) {
        return cast.slotted() ? slot(game.member(creature), cast.rank()) : Optional.empty();
    }

    /** The lowest that is left and high enough. */
    private static Optional<Integer> slot(Creature who, int rank) {
        Source source = who.casting().get(0);
        return Slots.ranks(who, source).stream()
                .filter(slot -> slot >= rank && Slots.left(who, source, slot) > 0)
                .findFirst();
    }

    private Cast cast(Game game) {
        return game.scene().openBy(creature).map(OpenSpell::cast).orElseGet(() -> {
            Creature who = game.member(creature);
            Spell found = game.library().spell(spell);
            Source source = Source.ofCreature(
                    found.traditions().stream().findFirst().orElse(Tradition.ARCANE),
                    10 + who.spellBonus(who.casting().get(0)),
                    List.of());
            boolean free = found.isCantrip() || found.has("focus");
            int usual = free ? Math.max(found.rank(), Math.min(Spell.HIGHEST_RANK, who.highestRank())) : found.rank();
            boolean known = game.isOurs(creature)
                    || (!found.has("subtle")
                            && !Identifying.recognizers(game, spell).isEmpty());
            return new Cast(
                    creature,
                    spell,
                    found,
                    null,
                    requireNonNullElse(rank, usual),
                    source,
                    !free && !innate,
                    null,
                    known);
        });
    }
}
