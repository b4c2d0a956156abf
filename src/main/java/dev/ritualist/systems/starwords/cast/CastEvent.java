package dev.ritualist.systems.starwords.cast;

import dev.ritualist.dice.Roll;
import dev.ritualist.rules.Check;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Reader;
import dev.ritualist.systems.starwords.game.Cast;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.sheet.Adventurer;
import dev.ritualist.systems.starwords.sheet.Measure;
import dev.ritualist.systems.starwords.sheet.Points;
import dev.ritualist.systems.starwords.sheet.Spell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What comes of casting. */
public sealed interface CastEvent extends Event<Game> {
    @Override
    default Game evolve(Game game) {
        return game;
    }

    /** The scroll remembers how it was cast. */
    record SpellDeclared(Cast cast, Measure measure) implements CastEvent {
        @Override
        public Game evolve(Game game) {
            Spell spell = game.member(cast.caster()).spell(cast.spell()).orElseThrow();
            return game.withSpell(cast.caster(), spell.withEffect(cast.effect()))
                    .withMoment(game.moment()
                            .actedBy(cast.caster())
                            .withCasts(Copy.with(game.moment().casts(), cast)));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(
                    cast.caster(),
                    reader.name(cast.caster()) + " begins " + cast.name() + " on " + cast.target()
                            + (cast.words().isEmpty() ? "" : ": " + cast.words()) + ". It resolves as the "
                            + measure.title() + " ends.");
        }
    }

    record CastRuledOn(Cast cast) implements CastEvent {
        @Override
        public Game evolve(Game game) {
            return game.withMoment(game.moment()
                    .withCasts(game.moment().casts().stream()
                            .map(each -> each.caster().equals(cast.caster()) ? cast : each)
                            .toList()));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(
                    cast.caster(),
                    "The GM rules on " + reader.name(cast.caster()) + "'s " + cast.name() + ": "
                            + cast.ruling().words(reader.sight())
                            + (cast.effect().damage()
                                    ? ", against " + cast.hits().title()
                                    : "") + "." + (cast.keepSpell() ? " They keep it whatever happens." : ""));
        }
    }

    /** The end of a caster's concentration, for better or worse. */
    sealed interface Settled extends CastEvent {
        String actor();

        @Override
        default Game evolve(Game game) {
            return game.withMoment(game.moment().without(actor()));
        }
    }

    record CastBroken(String actor, String name, boolean interrupted) implements Settled {
        @Override
        public Line tell(Reader reader) {
            return Line.about(
                    actor,
                    reader.name(actor) + (interrupted ? " is interrupted" : " breaks off") + ", and nothing comes of "
                            + name + ".");
        }
    }

    record CastRolled(String actor, String name, Check check) implements Settled {
        @Override
        public Line tell(Reader reader) {
            return reader.check(actor, reader.name(actor) + " casts " + name, check);
        }
    }

    record CastRuled(String actor, String name, boolean works) implements Settled {
        @Override
        public Line tell(Reader reader) {
            return Line.about(
                    actor,
                    reader.name(actor) + " casts " + name + ": by the GM's word, "
                            + Outcome.of(works).words() + ".");
        }
    }

    /** A miss has no roll. */
    record DamageDealt(
            String actor,
            String name,
            String target,
            Points hits,
            @Nullable Roll roll,
            int damage) implements CastEvent {
        @Override
        public Line tell(Reader reader) {
            String harm = damage + " damage to the " + hits.title() + " of " + target + ".";
            return roll == null
                    ? Line.about(actor, name + " still deals " + harm)
                    : reader.roll("The damage of " + name, roll, List.of())
                            .then("It deals " + harm)
                            .with("actor", actor);
        }
    }

    record DrawbackDue(String actor, String drawback) implements CastEvent {
        @Override
        public Line tell(Reader reader) {
            return Line.about(actor, reader.name(actor) + "'s side of the bargain falls due: " + drawback);
        }
    }

    record SpellLost(String actor, String spell, String name, boolean worked) implements CastEvent {
        @Override
        public Game evolve(Game game) {
            Adventurer who = game.member(actor);
            return game.with(who.withSpells(who.spells().stream()
                    .filter(held -> !held.id().equals(spell))
                    .toList()));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.about(
                    actor,
                    reader.name(actor) + "'s " + name
                            + (worked ? " is used up." : " burns away, and is lost for good."));
        }
    }
}
