package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Time;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Aim;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.OpenSpell;
import dev.ritualist.systems.secondedition.game.Reaction;
import dev.ritualist.systems.secondedition.points.RitualOfInvocation;
import dev.ritualist.systems.secondedition.reaction.Reactions;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Casts an open spell that has enough points, or sees a long cast or a Ritual of Invocation through. */
public record CompleteSpell(
        String actor,
        @OrEmpty List<String> targets,
        @Nullable Integer effect,
        @Nullable String words) implements Move {
    public static CompleteSpell suggested(Game game, String actor) {
        Aim aim = Aiming.suggested(game, atBest(game, OpenSpells.existing(game, actor)));
        return new CompleteSpell(actor, aim.targets(), aim.effect(), null);
    }

    @Override
    public void require(Game game) {
        OpenSpell open = OpenSpells.existing(game, actor);
        if (open.isLong()) {
            Acts.able(game, actor);
            Acts.timeCanPass(game);
        } else {
            Acts.mayAct(game, actor, 1);
        }
        Require.that(
                open.lacks() == 0,
                "no-points",
                open.cast().spell().name() + " needs " + Words.count(open.lacks(), "more point") + ".");
        if (open.invocation() == null) {
            Gestures.require(game, open.cast());
        }
        Aiming.require(game, atBest(game, open), new Aim(targets, effect, words));
    }

    @Override
    public void play(Play<Game> play) {
        OpenSpell open = OpenSpells.existing(play.game(), actor);
        Acts.spend(play, actor, 1);
        if (open.remaining(play.game()) > 0) {
            Time.pass(play, open.remaining(play.game()));
        }
        if (open.invocation() != null) {
            new RitualOfInvocation(actor, open.invocation()).finish(play);
            return;
        }
        Game game = play.game();
        Aim aim = new Aim(targets, effect, words).present(game);
        List<String> raisers =
                OpenSpells.raisers(game, open).stream().map(Creature::id).toList();
        if (raisers.isEmpty()) {
            OpenSpells.complete(play, actor, game.member(actor).highestRank(), aim);
        } else {
            Reactions.open(play, new Reaction(Reaction.Kind.AID, actor, raisers, List.of(), open.cast(), aim));
        }
    }

    @Override
    public String label(Game game) {
        return "Complete " + OpenSpells.existing(game, actor).cast().spell().name();
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        OpenSpell open = OpenSpells.existing(game, actor);
        String time = open.isLong() ? GameTime.words(open.remaining(game)) : "1 action";
        if (open.invocation() != null) {
            return new RitualOfInvocation(actor, open.invocation())
                    .attempt(game)
                    .offer(this, label(game), sight);
        }
        return Choice.of(this, label(game))
                .withDetail(time + " · at rank "
                        + OpenSpells.at(open, game.member(actor).highestRank()).rank())
                .withFields(Aiming.fields(game, atBest(game, open), sight));
    }

    /** It is aimed before anyone reacts, and so as if they will. */
    private static Cast atBest(Game game, OpenSpell open) {
        int own = game.member(open.cast().caster()).highestRank();
        return OpenSpells.at(
                open,
                OpenSpells.raisers(game, open).stream()
                        .mapToInt(Creature::highestRank)
                        .max()
                        .orElse(own));
    }
}
