package dev.ritualist.systems.shadowdark.penance;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.Require;
import dev.ritualist.systems.shadowdark.spell.Lock;
import dev.ritualist.systems.shadowdark.spell.Penance;
import dev.ritualist.systems.shadowdark.spell.Spell;
import java.util.List;
import java.util.Optional;

/** The GM's verdict, on what was offered or on what happened in the story. Losing a spell for good must be confirmed. */
public record JudgePenance(String character, String spell, Verdict verdict, boolean confirmed)
        implements Command<Game> {
    public enum Verdict {
        ACCEPTED,
        SHAM
    }

    private static final List<Field> FIELDS = List.of(
            Field.of(
                    "verdict",
                    "The penance is",
                    Field.Kind.ONE,
                    List.of(
                            new Field.Option(Verdict.ACCEPTED, "Enough"),
                            new Field.Option(Verdict.SHAM, "Too little, or a sham"))),
            Field.of("confirmed", "If it is not enough, I confirm that the spell is lost for good", Field.Kind.TOGGLE));

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.penance(game, character, spell)
                .or(() -> Refusal.unless(
                        verdict == Verdict.ACCEPTED || confirmed,
                        "unconfirmed",
                        () -> "That verdict loses the spell for good, so confirm it."));
    }

    @Override
    public void play(Play<Game> play) {
        Debt debt = Debt.of(play.game(), character, spell);
        Spell judged =
                verdict == Verdict.ACCEPTED ? debt.owing(null) : debt.spell().withLock(Lock.FOR_GOOD);
        play.happen(new PenanceEvent.PenanceJudged(character, judged, verdict));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        Debt debt = Debt.of(game, character, spell);
        Penance.Offer offered = debt.penance().offered();
        return Choice.of(this, "Judge " + game.name(character) + "'s penance")
                .withDetail(debt.spell().name() + ": " + (offered == null ? "nothing offered yet" : offered.words()))
                .withFields(FIELDS);
    }
}
