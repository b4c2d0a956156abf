package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.dice.Dice;
import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.check.Degrees;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Scene;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.spell.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Attack rolls, saves and damage rolls. */
final class Defenses {
    private static final int MULTIPLE_ATTACK_PENALTY = -5;
    private static final int AGILE_PENALTY = -4;
    private static final int CONCEALED_DC = 5;

    private Defenses() {}

    /** A spell's attacks all take the same penalty, and count as one attack afterwards. */
    static List<Modifier> attack(Game game, Cast cast) {
        return withPenalty(
                game, cast.caster(), Tally.spellAttack(game, game.member(cast.caster()), cast.source()), false);
    }

    static List<Modifier> withPenalty(Game game, String attacker, List<Modifier> modifiers, boolean agile) {
        int penalty = Math.min(2, Acts.attacks(game, attacker)) * (agile ? AGILE_PENALTY : MULTIPLE_ATTACK_PENALTY);
        return penalty == 0 ? modifiers : Copy.with(modifiers, new Modifier("multiple attack penalty", penalty));
    }

    static Attempt against(Game game, String attacker, String name, List<Modifier> modifiers, Creature target) {
        return new Attempt(attacker, name, modifiers, Tally.ac(game, target), Degrees::of);
    }

    static Outcome attack(Play<Game> play, Cast cast, Creature target) {
        Game game = play.game();
        return Deed.ATTACKED.check(
                play, against(game, cast.caster(), "spell attack", attack(game, cast), target), target.name());
    }

    /** Aiming at a concealed creature takes a flat check. */
    static boolean finds(Play<Game> play, String seeker, Creature target) {
        return seeker.equals(target.id())
                || !Health.is(play.game(), target, "concealed")
                || Deed.SOUGHT
                        .checkOnce(play, Degrees.flat(seeker, CONCEALED_DC), target.name())
                        .passed();
    }

    /** Rolls one part of the damage or healing. Its modifiers are told with its first dice. */
    static int damage(Play<Game> play, String actor, Version.Part part, List<Modifier> attribute) {
        List<Modifier> shown = Stream.concat(
                        Stream.of(new Modifier("flat", part.amount().bonus())), attribute.stream())
                .filter(each -> each.value() != 0)
                .toList();
        int total = part.amount().handfuls().isEmpty() ? Modifier.total(shown) : 0;
        for (Dice dice : part.amount().handfuls()) {
            total += Deed.ROLLED_FOR.roll(play, actor, dice, shown, part.of().purpose());
            shown = List.of();
        }
        return Math.max(0, total);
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
