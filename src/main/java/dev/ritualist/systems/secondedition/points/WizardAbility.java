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
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.sheet.CasterClass;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;
import dev.ritualist.systems.secondedition.spell.Lasting;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a wizard gathers points apart from an open spell. School Efficiency is part of a cast. */
public sealed interface WizardAbility extends Move {
    /** A universalist keeps some of the last spell's points for the next. */
    record RecycleEnergy(String actor) implements WizardAbility {
        @Override
        public void require(Game game) {
            Creature who = Acts.mayAct(game, actor, 1);
            Abilities.require(game, who, CasterClass.WIZARD);
            Require.that(!who.has(Feat.SPECIALIST), "no-access", "Only a universalist can recycle energy.");
            Abilities.requireReady(game, who, Abilities.Limited.RECYCLE_ENERGY);
            Require.that(
                    game.scene().poiseOf(actor).justSpent() > 0,
                    "not-now",
                    "That must come straight after a cast paid with points.");
        }

        @Override
        public void play(Play<Game> play) {
            Game game = play.game();
            Acts.spend(play, actor, 1);
            Abilities.use(play, actor, Abilities.Limited.RECYCLE_ENERGY);
            Acts.poise(play, actor, poise -> poise.recycling(points(game), game.clock() + Lasting.ROUND));
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            return Choice.of(this, label(game))
                    .withDetail("1 action · " + Words.count(points(game), "point") + " for the next cast");
        }

        public int points(Game game) {
            return Math.min(
                    Reserves.step(game.member(actor)),
                    game.scene().poiseOf(actor).justSpent() - 1);
        }
    }

    /** Ten minutes and an Arcana check. A harder check, for the more proficient, gives more. */
    record RitualOfInvocation(String actor, @Nullable Proficiency tier) implements WizardAbility {
        public static final int LEVEL = 5;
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
            Outcome outcome = Deed.INVOKED.check(play, attempt(play.game()));
            Acts.explore(play, actor, Acts.TEN_MINUTES);
            Game game = play.game();
            Reserves.Reserve personal =
                    Reserves.find(game, game.member(actor), Reserves.PERSONAL).orElseThrow();
            if (outcome.passed()) {
                Reserves.gain(
                        play, actor, Reserves.PERSONAL, points(game) * (outcome == Outcome.CRITICAL_SUCCESS ? 2L : 1L));
            } else if (outcome == Outcome.CRITICAL_FAILURE) {
                Acts.spent(play, actor, new Transfer(Map.of(Reserves.PERSONAL, personal.current() / 2))::from);
                Deed.LEAKED.tell(play, actor, Words.count(personal.current() / 2, "personal point"));
            }
        }

        @Override
        public String label(Game game) {
            return "Ritual of Invocation";
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            List<Proficiency> tiers = TIERS.stream()
                    .filter(game.member(actor).proficiency("arcana")::reaches)
                    .toList();
            Choice choice = attempt(game).offer(this, label(game), sight);
            Field field = Fields.one(
                    "tier",
                    "Difficulty",
                    tiers,
                    each -> Jargon.title(each) + ": "
                            + Words.count(new RitualOfInvocation(actor, each).points(game), "point"));
            return choice.withDetail("10 minutes for " + Words.count(points(game), "point") + " · " + choice.detail())
                    .withFields(tiers.size() > 1 ? List.of(field) : List.of());
        }

        private int steps() {
            return tier == null ? 0 : Math.max(0, TIERS.indexOf(tier));
        }

        /** The larger of what the level gives and what the check does. */
        private int points(Game game) {
            return Math.max(Reserves.step(game.member(actor)) - 1, 1 + steps());
        }

        private Attempt attempt(Game game) {
            return Tally.attempt(game, game.member(actor), "arcana", 20 + 5 * steps());
        }
    }
}
