package dev.ritualist.systems.shadowdark.penance;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.Require;
import dev.ritualist.systems.shadowdark.sheet.Crawler;
import dev.ritualist.systems.shadowdark.spell.Penance;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A priest's sacrifice, quest or atonement, put to the GM. The gold is gone whatever the verdict. */
public record OfferPenance(
        String actor,
        String spell,
        @Nullable Long gold,
        @Nullable String deed) implements Command<Game> {
    public static OfferPenance suggested(Crawler who, Debt debt) {
        long asked = debt.penance().gold();
        return asked > 0 && asked <= who.gold()
                ? new OfferPenance(who.id(), debt.spell().id(), asked, null)
                : new OfferPenance(who.id(), debt.spell().id(), 0L, "a night of fasting and prayer");
    }

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.penance(game, actor, spell)
                .or(() -> Require.able(game, actor))
                .or(() -> Refusal.unless(
                        Debt.of(game, actor, spell).penance().offered() == null,
                        "already-offered",
                        () -> "The GM has yet to judge what was offered."))
                .or(() -> offered(game).check())
                .or(() -> Refusal.unless(
                        offer().gold() > 0 || offer().deed() != null,
                        "invalid",
                        () -> "Offer some gold, or say what was done."))
                .or(() -> Refusal.unless(
                        offer().gold() <= game.member(actor).gold(),
                        "cannot-pay",
                        () -> game.name(actor) + " has only "
                                + Words.number(game.member(actor).gold()) + " gp."));
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        play.happen(new PenanceEvent.PenanceOffered(
                actor,
                Debt.of(game, actor, spell).owing(offered(game)),
                game.member(actor).gold() - offer().gold()));
    }

    @Override
    public String label(Game game) {
        return "Offer penance"
                + game.member(actor)
                        .spell(spell)
                        .map(held -> " for " + held.name())
                        .orElse("");
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        Penance asked = Debt.of(game, actor, spell).penance();
        return Choice.of(this, label(game))
                .withDetail("Asked: " + new Penance.Offer(asked.gold(), asked.task()).words())
                .withStakes(
                        "The gold is gone either way. If the GM finds the penance too little or a sham, the spell is lost for good.")
                .withFields(List.of(
                        Field.of(
                                "gold",
                                "Given away or destroyed, in gp",
                                Field.Kind.NUMBER,
                                0,
                                game.member(actor).gold()),
                        Field.of("deed", "A quest or atonement, if any", Field.Kind.TEXT)));
    }

    private Penance.Offer offer() {
        return new Penance.Offer(requireNonNullElse(gold, 0L), Words.optional(deed));
    }

    private Penance offered(Game game) {
        Penance asked = Debt.of(game, actor, spell).penance();
        return new Penance(asked.gold(), asked.task(), offer());
    }
}
