package dev.ritualist.systems.shadowdark.penance;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Share;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.Require;
import dev.ritualist.systems.shadowdark.spell.Penance;
import java.util.List;
import java.util.Optional;

/** The GM says what a god asks, in place of the guide. An offer already made is set aside, with no verdict. */
public record SetPenance(String character, String spell, long gold, String task) implements Command<Game> {
    public static SetPenance suggested(Debt debt) {
        return new SetPenance(
                debt.character(),
                debt.spell().id(),
                debt.penance().gold(),
                requireNonNullElse(debt.penance().task(), "give it to the poor"));
    }

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.penance(game, character, spell).or(() -> asked().check());
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new PenanceEvent.PenanceSet(
                character, Debt.of(play.game(), character, spell).owing(asked())));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(
                        this,
                        "Set " + game.name(character) + "'s penance for "
                                + Debt.of(game, character, spell).spell().name())
                .withFields(List.of(
                        Field.of("gold", "Sacrifice, in gp", Field.Kind.NUMBER, 0, Share.MOST_MONEY),
                        Field.of("task", "What their god asks", Field.Kind.TEXT)));
    }

    private Penance asked() {
        return new Penance(gold, Words.optional(task), null);
    }
}
