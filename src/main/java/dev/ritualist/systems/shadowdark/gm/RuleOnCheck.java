package dev.ritualist.systems.shadowdark.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Edge;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Ruling;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.shadowdark.game.Game;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sets the DC, the advantage or the result of a character's next spellcasting check. With none, it is as usual. */
public record RuleOnCheck(
        String character,
        @Nullable Integer dc,
        @Nullable Edge edge,
        @Nullable Outcome result) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Roster.has(game, character).or(() -> new Ruling(dc, edge, result).check());
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new GmEvent.CheckRuledOn(character, new Ruling(dc, edge, result)));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Rule on the next check")
                .withFields(List.of(
                        Fields.character(game),
                        Field.of("dc", "DC, if not 10 + the tier", Field.Kind.NUMBER, 0, Ruling.HIGHEST_DC),
                        Fields.EDGE,
                        Fields.optional(
                                "result", "Result", "As the die falls", List.of(Outcome.values()), Outcome::words)));
    }
}
