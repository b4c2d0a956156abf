package dev.ritualist.systems.sf1e.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Library;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.game.Waiver;
import dev.ritualist.systems.sf1e.round.Misses;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lifts a requirement until a ritual next ends, or restores it. With no ritual named, it is the one under way. */
public record Waive(Waiver requirement, @Nullable String ritual, boolean restore) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return ritual == null ? Require.casting(game) : Require.inLibrary(game, ritual);
    }

    @Override
    public void play(Play<Game> play) {
        String id = ritual == null ? play.game().casting().rite().id() : ritual;
        play.happen(new GmEvent.RequirementWaived(id, requirement, !restore));
        Misses.settle(play);
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        List<Field> fields = List.of(
                Field.of(
                        "requirement",
                        "The need for",
                        Field.Kind.ONE,
                        Fields.options(List.of(Waiver.values()), Waiver::words)),
                Field.of("restore", "Restore it instead", Field.Kind.TOGGLE));
        return Choice.of(this, "Waive a requirement")
                .withFields(
                        ritual == null
                                ? fields
                                : Copy.with(fields, Library.field(game.library().entries())));
    }
}
