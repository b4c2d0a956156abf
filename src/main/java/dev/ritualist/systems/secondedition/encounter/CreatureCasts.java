package dev.ritualist.systems.secondedition.encounter;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.secondedition.casting.Aiming;
import dev.ritualist.systems.secondedition.casting.Counterspell;
import dev.ritualist.systems.secondedition.casting.Gestures;
import dev.ritualist.systems.secondedition.casting.Resolution;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.check.Tradition;
import dev.ritualist.systems.secondedition.effect.Identifying;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Aim;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Encounter;
import dev.ritualist.systems.secondedition.game.Extra;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.Quoted;
import dev.ritualist.systems.secondedition.game.Reaction;
import dev.ritualist.systems.secondedition.game.Scene;
import dev.ritualist.systems.secondedition.reaction.Reactions;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Source;
import dev.ritualist.systems.secondedition.spell.Lasting;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A quick target or a minion casts any spell in the library. A minion's master may be the actor. */
public record CreatureCasts(
        @Nullable String actor,
        String creature,
        String spell,
        @Nullable Integer rank,
        @OrEmpty List<String> targets) implements Quoted {
    /** A spell within the creature's reach, and a different one as the rounds go by. */
    public static Optional<Move> suggested(Game game, Creature who) {
        List<Spell> fitting = game.library().spells().values().stream()
                .filter(spell ->
                        spell.rank() <= Math.max(1, who.highestRank()) && !spell.isLong() && !spell.has("focus"))
                .filter(spell -> spell.defense() != null || (spell.duration() != null && !spell.has("summon")))
                .toList();
        return fitting.stream()
                .skip(game.clock() / Lasting.ROUND % Math.max(1, fitting.size()))
                .findFirst()
                .map(spell -> {
                    Cast cast = new CreatureCasts(null, who.id(), spell.id(), null, List.of()).cast(game);
                    return new CreatureCasts(
                            null,
                            who.id(),
                            spell.id(),
                            null,
                            Aiming.suggested(game, cast).targets());
                });
    }

    @Override
    public void require(Game game) {
        Acts.noWindow(game);
        Extra role = Minions.role(game, creature);
        Require.that(
                actor == null || actor.equals(role.master()),
                "forbidden",
                creature + " is not that character's minion.");
        Require.that(Health.canAct(game, game.member(creature)), "cannot-act", creature + " cannot act.");
        Require.within(rank, game.library().spell(spell).rank(), Spell.HIGHEST_RANK, "The rank");
        Cast cast = cast(game);
        Require.that(
                role.summons() == null || cast.spell().cost() == null,
                "no-access",
                "A summoned creature cannot cast a spell that has a cost.");
        Encounter encounter = game.scene().encounter();
        if (encounter != null) {
            Require.that(!cast.spell().isLong(), "in-encounter", "That takes too long for an encounter.");
            Require.that(role.master() == null || !cast.spell().reaction(), "no-reaction", "A minion has no reaction.");
            int actions =
                    role.master() != null ? role.actions() : game.scene().isTurnOf(creature) ? encounter.actions() : 0;
            Require.that(
                    actions >= cast.version().actions(),
                    "no-actions",
                    creature + " does not have the actions for that now.");
        }
        Gestures.require(game, cast);
        Aiming.require(game, cast, aim());
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        Extra role = Minions.role(game, creature);
        Cast cast = cast(game);
        if (role.master() == null) {
            Acts.spend(play, creature, cast.version().actions());
        } else {
            play.happen(new Ledger.ExtraSet(
                    creature,
                    role.with(Math.max(0, role.actions() - cast.version().actions()), role.commanded())));
        }
        if (!Gestures.concentrates(play, cast)) {
            return;
        }
        Optional<Effect> overpowered = game.scene()
                .effect(role.summons())
                .filter(summons -> cast.rank() >= summons.magic().rank());
        if (overpowered.isPresent()) {
            Deed.OVERPOWERED.tell(play, creature);
            Effects.end(play, overpowered.get());
        } else if (isOurs(game) || cast.isSubtle()) {
            Resolution.of(play, cast, aim());
        } else {
            beforeTheParty(play, cast);
        }
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        Cast cast = cast(game);
        return Choice.of(this, creature + " casts a spell")
                .withDetail(cast.spell().name() + " · " + cast.version().time())
                .withFields(List.of(
                        Fields.one("creature", "Caster", game.scene().extras().keySet(), game::name),
                        Fields.one(
                                "spell",
                                "Spell",
                                game.library().spells().keySet(),
                                id -> game.library().spell(id).name()),
                        Field.of("rank", "Rank, if heightened", Field.Kind.NUMBER, 1, Spell.HIGHEST_RANK),
                        Field.of(
                                "targets",
                                "Targets",
                                Field.Kind.MANY,
                                Fields.options(game.party().keySet(), game::name))));
    }

    private void beforeTheParty(Play<Game> play, Cast cast) {
        Game game = play.game();
        List<Creature> recognizers = Identifying.recognizers(game, spell);
        play.happen(new Ledger.MysterySet(
                cast.known()
                        ? null
                        : new Scene.Mystery(
                                creature,
                                cast.spell().name(),
                                cast.rank(),
                                cast.source().tradition(),
                                List.of())));
        recognizers.forEach(who -> Deed.RECOGNIZED.tell(
                play, who.id(), creature + "'s " + cast.spell().name(), cast.rank()));
        List<String> counters = recognizers.stream()
                .map(Creature::id)
                .filter(id -> Counterspell.isPossible(game, id, cast))
                .toList();
        if (counters.isEmpty()) {
            Resolution.of(play, cast, aim());
        } else {
            Reactions.open(play, new Reaction(Reaction.Kind.COUNTER, creature, counters, List.of(), cast, aim()));
        }
    }

    private boolean isOurs(Game game) {
        return game.scene().masterOf(creature).filter(game::isCharacter).isPresent();
    }

    private Aim aim() {
        return new Aim(targets, null, null);
    }

    private Cast cast(Game game) {
        Creature who = game.member(creature);
        Spell found = game.library().spell(spell);
        Source source = Source.innate(
                found.traditions().stream().findFirst().orElse(Tradition.ARCANE),
                10 + who.spellBonus(who.casting().get(0)));
        int usual = found.isCantrip()
                ? Math.max(found.rank(), Math.min(Spell.HIGHEST_RANK, who.highestRank()))
                : found.rank();
        boolean known = isOurs(game)
                || (!found.has("subtle")
                        && !Identifying.recognizers(game, spell).isEmpty());
        return new Cast(creature, spell, found, null, requireNonNullElse(rank, usual), source, false, null, known);
    }
}
