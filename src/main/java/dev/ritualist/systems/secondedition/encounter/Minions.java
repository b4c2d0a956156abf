package dev.ritualist.systems.secondedition.encounter;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Extra;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Question;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Creatures that act when their master commands them. */
public final class Minions {
    private Minions() {}

    public static void requireRoom(Game game, String master) {
        Require.that(
                game.scene().masterOf(master).isEmpty(),
                "no-access",
                "A minion cannot summon or control other creatures.");
        Require.that(
                game.scene().minionsOf(master).size() < Extra.MOST_MINIONS,
                "too-many-minions",
                game.member(master).name() + " already has four minions.");
        QuickTarget.requireRoom(game);
    }

    /** It has its 2 actions as soon as it arrives. */
    public static void summon(Play<Game> play, Effect spell, String master, String name) {
        String id = QuickTarget.summoned(name, spell.magic().rank())
                .enter(play, Extra.of(master, spell.id(), null, play.game().clock()));
        command(play, id, Deed.SUMMONED);
    }

    public static void command(Play<Game> play, String minion, Deed how) {
        Game game = play.game();
        int actions = Health.actions(game, game.member(minion), Extra.ACTIONS);
        change(play, minion, role -> role.forTurn(actions, true).tended(game.clock(), false));
        notAlone(play, minion);
        how.tell(play, minion);
        if (actions < Extra.ACTIONS) {
            Deed.SLOWED.tell(play, minion, Words.count(actions, "action"));
        }
    }

    /** The end of their master's turn. */
    public static void standDown(Play<Game> play, String master) {
        play.game().scene().minionsOf(master).forEach(minion -> change(play, minion, role -> role.forTurn(0, false)));
    }

    /** A minion is alone if it is left behind, if its master is down or gone, or in an encounter until it is commanded. */
    public static void noticeAlone(Play<Game> play) {
        Game game = play.game();
        game.scene().extras().forEach((id, role) -> {
            if (role.master() == null || Health.isDown(game, game.member(id))) {
                return;
            }
            long mark = role.tendedAt() + GameTime.MINUTE;
            if (!role.left() && !game.inEncounter() && Health.isActive(game, role.master())) {
                change(play, id, same -> same.tended(game.clock(), false));
            } else if (game.before() < mark && mark <= game.clock()) {
                Question.of(Question.Kind.LEFT_ALONE, id, null).ask(play);
            }
        });
    }

    /** It is the GM's creature from now on. A summon has nothing else to keep it here. */
    public static void stray(Play<Game> play, String minion) {
        Game game = play.game();
        Deed.STRAYED.tell(play, minion);
        game.scene().effect(role(game, minion).summons()).ifPresentOrElse(summons -> Effects.end(play, summons), () -> {
            change(play, minion, role -> Extra.of(null, null, role.spawner(), game.clock()));
            Turns.join(play, minion);
        });
    }

    /** What a summon spawned reverts once it is gone, and the GM says to what. */
    public static void noticeOrphans(Play<Game> play) {
        Game game = play.game();
        game.scene().extras().forEach((id, role) -> {
            if (role.spawner() != null && !game.party().containsKey(role.spawner())) {
                change(play, id, Extra::reverted);
                Deed.REVERTED.tell(play, id);
                Question.of(Question.Kind.SPAWN, id, null).ask(play);
            }
        });
    }

    public static Extra role(Game game, String id) {
        return Require.found(
                Optional.ofNullable(game.scene().extras().get(id)),
                "not-found",
                "There is no quick target or minion " + Words.quote(id) + ".");
    }

    /** Throws {@link Refused} unless it is that character's minion. */
    static Extra of(Game game, String master, String minion) {
        Extra role = role(game, minion);
        Require.that(master.equals(role.master()), "forbidden", minion + " is not " + game.name(master) + "'s minion.");
        return role;
    }

    public static void change(Play<Game> play, String id, UnaryOperator<Extra> change) {
        Extra before = role(play.game(), id);
        Extra after = change.apply(before);
        if (!after.equals(before)) {
            play.happen(new Ledger.ExtraSet(id, after));
        }
    }

    static void notAlone(Play<Game> play, String minion) {
        Question.drop(
                play,
                asked -> asked.kind() == Question.Kind.LEFT_ALONE
                        && asked.character().equals(minion));
    }
}
