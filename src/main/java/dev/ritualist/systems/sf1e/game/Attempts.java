package dev.ritualist.systems.sf1e.game;

import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.systems.sf1e.party.Bonuses;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.script.Skills;
import java.util.List;

/** The rolls of the ritual under way: who rolls what, with which modifiers, against which DC. */
public final class Attempts {
    /** How much harder the table's DCs are for someone who has not learned the ritual. */
    public static final int UNLEARNED = 5;

    private static final int SALVAGE = 5;
    private static final Bonus PRACTICE = new Bonus("practice", Bonuses.CIRCUMSTANCE, 1, Bonus.ALL, null);
    private static final Attempt.Judge SAVE = (face, total, dc) -> Outcome.of(face == 20 || (face != 1 && total >= dc));

    private Attempts() {}

    /** The scripted roll. Only the leader's skill check gains from harmony. */
    public static Attempt step(Game game, String actor) {
        String check = checkFor(game, actor);
        Dcs dcs = game.casting().dcs();
        int harmony = actor.equals(game.casting().leader()) ? game.round().harmonyBonus() : 0;
        return attempt(
                game,
                actor,
                check,
                (Skills.isSave(check) ? dcs.save() : dcs.skill()) + unlearned(game, actor),
                harmony);
    }

    public static Attempt harmonize(Game game, String actor) {
        int harder = game.plays(HouseRule.HARMONIZE_DC_RISES_UNLEARNED) ? unlearned(game, actor) : 0;
        return attempt(game, actor, declared(game), game.casting().dcs().harmonize() + harder, 0);
    }

    public static Attempt salvage(Game game, String actor) {
        int harder = game.plays(HouseRule.SALVAGE_DC_RISES_UNLEARNED) ? unlearned(game, actor) : 0;
        return attempt(game, actor, declared(game), game.casting().dcs().skill() + SALVAGE + harder, 0);
    }

    public static Attempt maintain(Game game, String actor) {
        return attempt(game, actor, Skills.FORTITUDE, game.casting().dcs().save() + unlearned(game, actor), 0);
    }

    /** For comparing two people's attempts at the same thing. The comparison gives no DC away. */
    public static int edge(Attempt attempt) {
        return attempt.bonus() - attempt.dc();
    }

    /** The skill that the leader will roll, and so the one for Harmonize and Salvage. */
    public static String declared(Game game) {
        String declared = game.round().declared();
        return declared == null ? best(game, game.leader()) : declared;
    }

    /** The skill or save with which someone would take the step. */
    public static String checkFor(Game game, String actor) {
        return actor.equals(game.casting().leader()) ? declared(game) : best(game, game.character(actor));
    }

    public static boolean isTrained(Game game, Ritualist who, String check) {
        return who.canAttempt(check) || game.waives(Waiver.RANKS);
    }

    /** The best usable one that the step lists: the first, on a tie or if none is usable. */
    private static String best(Game game, Ritualist who) {
        List<String> listed = game.casting().step().checks();
        String best = listed.get(0);
        int most = Integer.MIN_VALUE;
        for (int at = 0; at < listed.size() && listed.size() > 1; at++) {
            String check = listed.get(at);
            int bonus = isTrained(game, who, check) ? Modifier.total(modifiers(game, who, check)) : most;
            if (bonus > most) {
                best = check;
                most = bonus;
            }
        }
        return best;
    }

    private static int unlearned(Game game, String actor) {
        Rite rite = game.casting().rite();
        return game.character(actor).knowledge(rite.id()).hasLearned(rite.level()) ? 0 : UNLEARNED;
    }

    private static Attempt attempt(Game game, String actor, String check, int dc, int harmony) {
        List<Modifier> own = modifiers(game, game.character(actor), check);
        List<Modifier> modifiers = harmony > 0 ? Copy.with(own, new Modifier("harmony", harmony)) : own;
        return new Attempt(actor, Skills.title(check), modifiers, dc, Skills.isSave(check) ? SAVE : Attempt.BY_TOTAL);
    }

    private static List<Modifier> modifiers(Game game, Ritualist who, String check) {
        boolean practised = who.practice().containsKey(game.casting().rite().id())
                && (!Skills.isSave(check) || game.plays(HouseRule.PRACTICE_AIDS_SAVES));
        return Bonuses.on(check, who, practised ? List.of(PRACTICE) : List.of());
    }
}
