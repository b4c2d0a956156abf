package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Time;
import dev.ritualist.systems.secondedition.check.Jargon;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.encounter.Minions;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;
import dev.ritualist.systems.secondedition.sheet.Spent;
import dev.ritualist.systems.secondedition.spell.Lasting;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Who may act, and what acting uses up. Outside an encounter nobody counts actions. */
public final class Acts {
    public static final long TEN_MINUTES = 10 * GameTime.MINUTE;

    private Acts() {}

    public static Creature character(Game game, String id) {
        Creature who = game.member(id);
        Require.that(game.isCharacter(id), "not-found", () -> who.name() + " is not a character.");
        return who;
    }

    public static Creature able(Game game, String id) {
        return active(game, character(game, id));
    }

    private static Creature active(Game game, Creature who) {
        Require.that(Health.canAct(game, who), "cannot-act", () -> who.name() + " cannot act.");
        return who;
    }

    /** Able, and in neither a ritual nor a long cast. */
    public static Creature free(Game game, String id) {
        character(game, id);
        return unhindered(game, id);
    }

    private static Creature unhindered(Game game, String id) {
        Creature who = active(game, game.member(id));
        Require.that(
                game.underWay()
                        .filter(ceremony -> ceremony.casters().contains(id))
                        .isEmpty(),
                "ritual-under-way",
                () -> who.name() + " is busy with the ritual.");
        Require.that(
                game.scene().openBy(id).filter(OpenSpell::isLong).isEmpty(),
                "busy",
                "A long cast allows no other action. Finish it or abandon it.");
        return who;
    }

    public static Creature mayAct(Game game, String id, int actions) {
        character(game, id);
        return mayActAs(game, id, actions);
    }

    /** For any creature. A minion has only the actions that it was commanded to use. */
    public static Creature mayActAs(Game game, String id, int actions) {
        noWindow(game);
        Creature who = unhindered(game, id);
        Encounter encounter = game.scene().encounter();
        if (encounter != null) {
            Require.that(
                    game.scene().isTurnOf(game.scene().turnTaker(id)),
                    "not-your-turn",
                    () -> "It is not " + who.name() + "'s turn.");
            int left = actionsLeft(game, id);
            Require.that(
                    left >= actions,
                    "no-actions",
                    () -> "That takes " + Words.count(actions, "action") + ", and " + who.name() + " has " + left
                            + " left.");
        }
        return who;
    }

    public static int actionsLeft(Game game, String id) {
        Encounter encounter = game.scene().encounter();
        if (encounter == null) {
            return Integer.MAX_VALUE;
        }
        return isMinion(game, id) ? Minions.role(game, id).actions() : encounter.actions();
    }

    /** Whether its caster has the actions, the reaction or the time for a cast. */
    public static void mayCast(Game game, Cast cast) {
        if (cast.spell().reaction()) {
            noWindow(game);
            mayReact(game, cast.caster());
            return;
        }
        if (cast.spell().isLong()) {
            timeCanPass(game);
        }
        mayActAs(game, cast.caster(), cast.version().actions());
    }

    public static Creature mayReact(Game game, String id) {
        Creature who = unhindered(game, id);
        Require.that(!isMinion(game, id), "no-reaction", "A minion has no reaction.");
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
        Require.that(who.has(feat), "no-access", () -> who.name() + " does not have " + Jargon.title(feat) + ".");
    }

    /** Any action at all, even a free one, wastes a spellshape. */
    public static void spend(Play<Game> play, String id, int actions) {
        count(play, id, actions, 0);
        Feat shape = play.game().scene().poiseOf(id).shape();
        if (shape != null) {
            Deed.SHAPE_WASTED.tell(play, id, Jargon.title(shape));
        }
        poise(play, id, poise -> poise.after(null, 0));
    }

    public static void spendOn(Play<Game> play, Cast cast) {
        if (cast.spell().reaction()) {
            react(play, cast.caster());
        } else {
            spend(play, cast.caster(), cast.version().actions());
        }
    }

    public static void attacked(Play<Game> play, String id) {
        count(play, id, 0, 1);
    }

    /** How many attacks they have made this turn, if it is theirs. */
    public static int attacks(Game game, String id) {
        Encounter encounter = game.scene().encounter();
        if (encounter == null || !game.scene().isTurnOf(game.scene().turnTaker(id))) {
            return 0;
        }
        return isMinion(game, id) ? Minions.role(game, id).attacks() : encounter.attacks();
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
    public static long turnClock(Game game, String id) {
        Encounter encounter = game.scene().encounter();
        return game.clock()
                - (encounter != null && encounter.awaits(game.scene().turnTaker(id)) ? Lasting.ROUND : 0);
    }

    private static void count(Play<Game> play, String id, int actions, int attacks) {
        Game game = play.game();
        if (actions + attacks == 0 || !game.scene().isTurnOf(game.scene().turnTaker(id))) {
            return;
        }
        if (isMinion(game, id)) {
            Minions.change(play, id, role -> role.spending(actions, attacks));
        } else {
            play.happen(new Ledger.EncounterSet(encounter(game).spending(actions, attacks)));
        }
    }

    private static boolean isMinion(Game game, String id) {
        return game.scene().masterOf(id).isPresent();
    }
}
