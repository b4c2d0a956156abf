package dev.ritualist.systems.sf1e.step;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Offering;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Share;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Require;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A character agrees, for free, to a share of the step's price. Nothing is taken until the step is. */
public record Pledge(
        String actor, @Nullable Long credits, @Nullable List<Offering> offerings) implements Command<Game> {
    /** As much of what the others have left unpledged as this character can afford. */
    public static Pledge suggested(Game game, String actor) {
        Map<String, Share> pledges = Payment.pledges(game);
        List<Offering> things = pledges.getOrDefault(actor, Share.NOTHING).offerings();
        long covered =
                Share.worth(Copy.with(pledges, actor, new Share(0, things)).values());
        long credits = Math.min(game.character(actor).credits(), Math.max(0, Payment.price(game) - covered));
        return new Pledge(actor, credits, things.isEmpty() ? null : things);
    }

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.present(game, Phase.OPEN, actor)
                .or(() -> Require.able(game, actor))
                .or(() ->
                        Refusal.unless(Payment.price(game) > 0, "wrong-step", () -> "This step has no price to share."))
                .or(() -> share().check())
                .or(() -> Refusal.unless(
                        share().credits() <= game.character(actor).credits(),
                        "cannot-pay",
                        () -> game.name(actor) + " has only "
                                + Words.count(game.character(actor).credits(), "credit") + "."));
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new StepEvent.Pledged(actor, share()));
    }

    @Override
    public String label(Game game) {
        return "Pledge a share";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game))
                .withFields(List.of(
                        Field.of(
                                "credits",
                                "Credits",
                                Field.Kind.NUMBER,
                                0,
                                game.character(actor).credits()),
                        Field.of("offerings", "Items", Field.Kind.OFFERINGS)));
    }

    private Share share() {
        return Share.of(credits, offerings);
    }
}
