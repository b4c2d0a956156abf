package dev.ritualist.systems.secondedition.points;

import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.secondedition.check.Jargon;
import dev.ritualist.systems.secondedition.check.Proficiency;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.check.Tradition;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.OpenSpell;
import dev.ritualist.systems.secondedition.game.Quoted;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.sheet.CasterClass;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Source;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A wizard's ten minutes and Arcana check. A harder check, for the more proficient, gives more. It is completed like a
 * long cast, so whatever interrupts it gives nothing.
 */
public record RitualOfInvocation(String actor, @Nullable Proficiency tier) implements Quoted {
    private static final String NAME = "Ritual of Invocation";
    private static final int LEVEL = 5;
    private static final List<Proficiency> TIERS =
            List.of(Proficiency.TRAINED, Proficiency.EXPERT, Proficiency.MASTER, Proficiency.LEGENDARY);

    @Override
    public void require(Game game) {
        Creature who = Acts.mayExplore(game, actor);
        Abilities.require(game, who, CasterClass.WIZARD);
        Require.that(who.level() >= LEVEL, "no-access", "The Ritual of Invocation comes at level 5.");
        Require.that(
                steps() == 0 || who.proficiency("arcana").reaches(TIERS.get(steps())),
                "untrained",
                who.name() + " is not that proficient in Arcana.");
    }

    @Override
    public void play(Play<Game> play) {
        Cast cast = new Cast(
                actor,
                Words.id(NAME),
                Spell.bare(NAME, 1, List.of()),
                null,
                1,
                Source.ofCreature(Tradition.ARCANE, 0, List.of()),
                false,
                null,
                true);
        Acts.spend(play, actor, 0);
        play.happen(new Ledger.OpenSpellSet(
                actor,
                new OpenSpell(
                        cast,
                        0,
                        0,
                        true,
                        List.of(),
                        play.game().clock() + Acts.TEN_MINUTES,
                        List.of(),
                        TIERS.get(steps()))));
        Deed.BEGAN_INVOKING.tell(play, actor);
    }

    /** The check, once the time has passed. */
    public void finish(Play<Game> play) {
        play.happen(new Ledger.OpenSpellSet(actor, null));
        Outcome outcome = Deed.INVOKED.check(play, attempt(play.game()));
        Game game = play.game();
        if (outcome.passed()) {
            Reserves.gain(
                    play, actor, Reserves.PERSONAL, points(game) * (outcome == Outcome.CRITICAL_SUCCESS ? 2L : 1L));
        } else if (outcome == Outcome.CRITICAL_FAILURE) {
            int lost = Reserves.find(game, game.member(actor), Reserves.PERSONAL)
                    .map(personal -> personal.current() / 2)
                    .orElse(0);
            Acts.spent(play, actor, new Transfer(Map.of(Reserves.PERSONAL, lost))::from);
            Deed.LEAKED.tell(play, actor, Words.count(lost, "personal point"));
        }
    }

    @Override
    public String label(Game game) {
        return NAME;
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        List<Proficiency> tiers = TIERS.stream()
                .filter(game.member(actor).proficiency("arcana")::reaches)
                .toList();
        Field field = Fields.one(
                "tier",
                "Difficulty",
                tiers,
                each -> Jargon.title(each) + ": "
                        + Words.count(new RitualOfInvocation(actor, each).points(game), "point"));
        return Choice.of(this, NAME)
                .withDetail("10 minutes for " + Words.count(points(game), "point") + " · "
                        + attempt(game).offer(this, NAME, sight).detail())
                .withFields(tiers.size() > 1 ? List.of(field) : List.of());
    }

    public Attempt attempt(Game game) {
        return Tally.attempt(game, game.member(actor), "arcana", 20 + 5 * steps());
    }

    private int steps() {
        return tier == null ? 0 : Math.max(0, TIERS.indexOf(tier));
    }

    /** The larger of what the level gives and what the check does. */
    private int points(Game game) {
        return Math.max(Reserves.step(game.member(actor)) - 1, 1 + steps());
    }
}
