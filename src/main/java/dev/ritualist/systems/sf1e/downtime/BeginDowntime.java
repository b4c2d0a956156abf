package dev.ritualist.systems.sf1e.downtime;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Require;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Carries out every plan. The GM may say so, and so may anyone who has a plan. */
public record BeginDowntime(@Nullable String actor) implements Command<Game> {

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.noCasting(game)
                .or(() -> actor == null ? Optional.empty() : new WithdrawPlan(actor).check(game))
                .or(() -> Refusal.unless(
                        !Downtime.standing(game, null).isEmpty(),
                        "no-plan",
                        () -> "Nobody has a plan that can be carried out."));
    }

    @Override
    public void play(Play<Game> play) {
        Downtime.spend(
                play,
                Downtime.standing(play.game(), null).stream()
                        .filter(plan -> plan.actor().equals(actor))
                        .findFirst()
                        .orElse(null));
    }

    @Override
    public String label(Game game) {
        return "Begin the downtime";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        List<Activity> plans = Downtime.standing(game, null);
        long seconds = plans.stream()
                .mapToLong(plan -> plan.pursuit(game).seconds())
                .max()
                .orElseThrow();
        return Choice.of(this, label(game))
                .withDetail(GameTime.words(seconds) + ", for " + Words.count(plans.size(), "plan"));
    }
}
