package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.check.Degrees;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Encounter;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Scene;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.ArrayList;
import java.util.List;

/** A spell's attack rolls and saves. */
final class Defenses {
    private static final int MULTIPLE_ATTACK_PENALTY = -5;

    private Defenses() {}

    /** A spell's attacks all take the same penalty, and count as one attack afterwards. */
    static List<Modifier> attack(Game game, Cast cast) {
        List<Modifier> modifiers = Tally.spellAttack(game, game.member(cast.caster()), cast.source());
        Encounter encounter = game.scene().encounter();
        int earlier = encounter != null && game.scene().isTurnOf(cast.caster()) ? Math.min(2, encounter.attacks()) : 0;
        return earlier == 0
                ? modifiers
                : Copy.with(modifiers, new Modifier("multiple attack penalty", earlier * MULTIPLE_ATTACK_PENALTY));
    }

    static Outcome attack(Play<Game> play, Cast cast, Creature target) {
        Game game = play.game();
        return Deed.ATTACKED.check(
                play,
                new Attempt(cast.caster(), "spell attack", attack(game, cast), Tally.ac(game, target), Degrees::of),
                target.name());
    }

    static Outcome save(Play<Game> play, Cast cast, Creature target, String save) {
        Game game = play.game();
        boolean incapacitation = cast.spell().has("incapacitation");
        List<Scene.Resisted> recent = game.scene().resisted().stream()
                .filter(earlier -> game.clock() - earlier.at() < GameTime.HOUR)
                .toList();
        List<String> reasons = new ArrayList<>();
        if (incapacitation && target.level() > 2 * cast.rank()) {
            reasons.add("incapacitation");
        }
        boolean jeopardy = incapacitation && game.rules().spellPoints();
        if (jeopardy && recent.stream().anyMatch(earlier -> earlier.equals(resisted(cast, target, earlier.at())))) {
            reasons.add("Double Jeopardy");
        }
        int dc = Tally.spellDc(game, game.member(cast.caster()), cast.source());
        Outcome outcome = Deed.SAVED.check(
                play, Tally.attempt(target, save, Tally.carried(game, target), dc, reasons.size()), cast.shownName());
        reasons.forEach(reason -> Deed.SAVE_IMPROVED.tell(play, target.id(), reason));
        if (jeopardy && outcome.passed()) {
            play.happen(new Ledger.ResistedSet(Copy.with(recent, resisted(cast, target, game.clock()))));
        }
        return outcome;
    }

    private static Scene.Resisted resisted(Cast cast, Creature target, long at) {
        return new Scene.Resisted(target.id(), cast.caster(), cast.id(), at);
    }
}
