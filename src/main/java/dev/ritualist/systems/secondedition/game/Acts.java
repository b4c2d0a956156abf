package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Time;
import dev.ritualist.systems.secondedition.check.Jargon;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;
import dev.ritualist.systems.secondedition.sheet.Spent;
import dev.ritualist.systems.secondedition.spell.Lasting;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Who may act, and what acting uses up. Outside an encounter nobody counts actions. */
public final class Acts {
    public static final long TEN_MINUTES = 10 * GameTime.MINUTE;

    private Acts() {}

    public static Creature character(Game game, String id) {
        Creature who = game.member(id);
        Require.that(game.isCharacter(id), "not-found", who.name() + " is not a character.");
        return who;
    }

    public static Creature able(Game game, String id) {
        Creature who = character(game, id);
        Require.that(Health.canAct(game, who), "cannot-act", who.name() + " cannot act.");
        return who;
    }

    /** Able, and in neither a ritual nor a long cast. */
    public static Creature free(Game game, String id) {
        Creature who = able(game, id);
        Require.that(
                game.underWay()
                        .filter(ceremony -> ceremony.casters().contains(id))
                        .isEmpty(),
                "ritual-under-way",
                who.name() + " is busy with the ritual.");
        Require.that(
                game.scene().openBy(id).filter(OpenSpell::isLong).isEmpty(),
                "busy",
                "A long cast allows no other action. Finish it or abandon it.");
        return who;
    }

    public static Creature mayAct(Game game, String id, int actions) {
        noWindow(game);
        Creature who = free(game, id);
        Encounter encounter = game.scene().encounter();
        if (encounter != null) {
            Require.that(id.equals(encounter.turn()), "not-your-turn", "It is not " + who.name() + "'s turn.");
            Require.that(
                    encounter.actions() >= actions,
                    "no-actions",
                    "That takes " + Words.count(actions, "action") + ", and " + who.name() + " has "
                            + encounter.actions() + " left.");
        }
        return who;
    }

    public static Creature mayReact(Game game, String id) {
        Creature who = free(game, id);
        Encounter encounter = game.scene().encounter();
        Require.that(
                encounter == null || !encounter.reacted().contains(id),
                "no-reaction",
                who.name() + " has no reaction until their next turn.");
        return who;
    }

    public static boolean canReact(Game game, String id) {
        return Refusal.thrownBy(() -> mayReact(game, id)).isEmpty();
    }

    /** For an activity that moves the clock. */
    public static Creature mayExplore(Game game, String id) {
        timeCanPass(game);
        return free(game, id);
    }

    /** Nobody's activity may cost another their ritual or their open spell. */
    public static void timeCanPass(Game game) {
        noWindow(game);
        noEncounter(game);
        noRitual(game);
        game.scene()
                .open()
                .forEach((id, open) -> Require.that(
                        open.isLong(),
                        "busy",
                        game.name(id) + " must first complete or abandon "
                                + open.cast().spell().name() + "."));
    }

    public static void noWindow(Game game) {
        Require.that(game.scene().reaction() == null, "busy", "A reaction window is open.");
    }

    public static void noEncounter(Game game) {
        Require.that(!game.inEncounter(), "in-encounter", "That takes too long for an encounter.");
    }

    public static void noRitual(Game game) {
        Require.that(game.underWay().isEmpty(), "ritual-under-way", "A ritual is under way.");
    }

    public static Encounter encounter(Game game) {
        return Require.found(Optional.ofNullable(game.scene().encounter()), "no-encounter", "There is no encounter.");
    }

    public static void feat(Creature who, Feat feat) {
        Require.that(who.has(feat), "no-access", who.name() + " does not have " + Jargon.title(feat) + ".");
    }

    /** Any action at all, even a free one, wastes a spellshape. */
    public static void spend(Play<Game> play, String id, int actions) {
        Encounter encounter = play.game().scene().encounter();
        if (encounter != null && actions > 0) {
            play.happen(new Ledger.EncounterSet(encounter.spending(actions, 0)));
        }
        Feat shape = play.game().scene().poiseOf(id).shape();
        if (shape != null) {
            Deed.SHAPE_WASTED.tell(play, id, Jargon.title(shape));
        }
        poise(play, id, poise -> poise.after(null, 0));
    }

    public static void react(Play<Game> play, String id) {
        spend(play, id, 0);
        Encounter encounter = play.game().scene().encounter();
        if (encounter != null) {
            play.happen(new Ledger.EncounterSet(encounter.reacting(id)));
        }
    }

    public static void explore(Play<Game> play, String id, long seconds) {
        spend(play, id, 0);
        Time.pass(play, seconds);
    }

    public static void poise(Play<Game> play, String id, UnaryOperator<Poise> change) {
        Poise before = play.game().scene().poiseOf(id);
        Poise after = change.apply(before);
        if (!after.equals(before)) {
            play.happen(new Ledger.PoiseSet(id, after));
        }
    }

    public static void spent(Play<Game> play, String id, UnaryOperator<Spent> change) {
        Spent before = play.game().member(id).spent();
        Spent after = change.apply(before);
        if (!after.equals(before)) {
            play.happen(new Ledger.SpentSet(id, after));
        }
    }

    /** The clock as it was at the start of their latest turn, from which rounds are counted. */
    public static long turnClock(Game game, @Nullable String id) {
        Encounter encounter = game.scene().encounter();
        return game.clock() - (id != null && encounter != null && encounter.awaits(id) ? Lasting.ROUND : 0);
    }
}
