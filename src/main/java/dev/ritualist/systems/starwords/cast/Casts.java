package dev.ritualist.systems.starwords.cast;

import dev.ritualist.dice.Dice;
import dev.ritualist.dice.Roll;
import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Check;
import dev.ritualist.rules.Ids;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.starwords.game.Cast;
import dev.ritualist.systems.starwords.game.Enchantment;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.sheet.Adventurer;
import dev.ritualist.systems.starwords.time.TimeEvent;
import java.util.List;
import java.util.stream.Stream;

/** How a declared spell comes out. */
public final class Casts {
    private static final int DAMAGE_DIE = 12;

    private Casts() {}

    /** {@code from} is the clock as the Bout, Round or Turn ends, when what lasts begins. */
    public static void resolve(Play<Game> play, Cast cast, long from) {
        boolean works = works(play, cast);
        if (cast.effect().damage()) {
            strike(play, cast, works);
        }
        if (works) {
            Game game = play.game();
            int id = Ids.next(game.enchantments(), Enchantment::id);
            cast.effect()
                    .measure(game.moment().measure())
                    .filter(measure -> cast.power().lasting(measure) > 0)
                    .ifPresent(measure -> {
                        Enchantment begun = new Enchantment(
                                id, cast.name(), cast.target(), cast.effect().statuses(), measure, 0);
                        int count = cast.power().lasting(measure);
                        play.happen(new TimeEvent.SpellLasts(begun.lasting(measure, count, from), count));
                    });
        }
        if (cast.drawback() != null) {
            play.happen(new CastEvent.DrawbackDue(cast.caster(), cast.drawback()));
        }
        if (!cast.keepSpell() && (!works || play.game().scrollSpentOnSuccess())) {
            play.happen(new CastEvent.SpellLost(cast.caster(), cast.spell(), cast.name(), works));
        }
    }

    /** After a sheet is edited, which may take away the spell or the means to cast it. */
    public static void interruptIfUnable(Play<Game> play, Adventurer who) {
        play.game()
                .cast(who.id())
                .filter(cast ->
                        who.spell(cast.spell()).isEmpty() || who.unableToCast().isPresent())
                .ifPresent(cast -> play.happen(new CastEvent.CastBroken(who.id(), cast.name(), true)));
    }

    /** A natural 1 or 20 is not special. */
    static Attempt attempt(Adventurer who, Cast cast) {
        List<Modifier> modifiers = Stream.concat(
                        Stream.of(who.passion()), Bonus.on(who.modifiers(), Bonus.ALL).stream())
                .toList();
        return new Attempt(
                who.id(),
                who.passion().name(),
                modifiers,
                cast.dc(),
                Attempt.BY_TOTAL,
                cast.ruling().edge());
    }

    private static boolean works(Play<Game> play, Cast cast) {
        Outcome ruled = cast.ruling().result();
        if (ruled != null) {
            play.happen(new CastEvent.CastRuled(cast.caster(), cast.name(), ruled.passed()));
            return ruled.passed();
        }
        Check check = attempt(play.game().member(cast.caster()), cast).roll(play);
        play.happen(new CastEvent.CastRolled(cast.caster(), cast.name(), check));
        return check.passed();
    }

    /** A miss still deals 1 for each die. Ritualist takes it off a target who is in the party. */
    private static void strike(Play<Game> play, Cast cast, boolean works) {
        Roll roll = works ? play.roll(cast.caster(), new Dice(cast.power().dice(), DAMAGE_DIE), "damage") : null;
        int damage = roll == null ? cast.power().dice() : roll.total();
        play.happen(new CastEvent.DamageDealt(cast.caster(), cast.name(), cast.target(), cast.hits(), roll, damage));
        Roster.named(play.game(), cast.target()).ifPresent(victim -> cast.hits().change(play, victim, -damage));
    }
}
