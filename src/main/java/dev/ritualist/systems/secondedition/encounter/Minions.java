package dev.ritualist.systems.secondedition.encounter;

import dev.ritualist.rules.Play;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Extra;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.spell.CreatureTable;
import java.util.Optional;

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
        String id = QuickTarget.of(
                        name, CreatureTable.summonedLevel(spell.magic().rank()))
                .enter(play, new Extra(master, spell.id(), 0, false));
        command(play, id, Deed.SUMMONED);
    }

    public static void command(Play<Game> play, String minion, Deed how) {
        play.happen(new Ledger.ExtraSet(minion, role(play.game(), minion).with(Extra.ACTIONS, true)));
        how.tell(play, minion);
    }

    /** The end of their master's turn. */
    public static void standDown(Play<Game> play, String master) {
        for (String minion : play.game().scene().minionsOf(master)) {
            Extra role = role(play.game(), minion);
            if (role.commanded()) {
                play.happen(new Ledger.ExtraSet(minion, role.with(0, false)));
            }
        }
    }

    public static Extra role(Game game, String id) {
        return Require.found(
                Optional.ofNullable(game.scene().extras().get(id)),
                "not-found",
                "There is no quick target or minion " + Words.quote(id) + ".");
    }
}
