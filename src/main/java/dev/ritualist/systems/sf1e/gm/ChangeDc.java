package dev.ritualist.systems.sf1e.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.sf1e.game.Dcs;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Require;
import java.util.List;
import java.util.Optional;

/** Replaces one of the table's DCs for the rest of this ritual. */
public record ChangeDc(Dcs.Kind of, int dc) implements Command<Game> {
    private static final int HIGHEST = 200;

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.casting(game).or(() -> Refusal.outside(dc, 0, HIGHEST, "A DC"));
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new GmEvent.DcChanged(of, dc));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Change a DC")
                .withFields(List.of(
                        Field.of(
                                "of",
                                "For",
                                Field.Kind.ONE,
                                Fields.options(List.of(Dcs.Kind.values()), kind -> Words.title(kind.words()))),
                        Field.of("dc", "DC, for someone who has learned it", Field.Kind.NUMBER, 0, HIGHEST)));
    }
}
