package dev.ritualist.systems.sf1e.time;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.rules.world.Time;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Library;
import dev.ritualist.systems.sf1e.game.Require;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A day's practice, for +1 on the ritual's skill checks through the next day. Others may share the day. */
public record PracticeRitual(
        String actor, String ritual, @Nullable List<String> with) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.noCasting(game)
                .or(() -> everyone().stream()
                        .flatMap(id -> canPractise(game, id).stream())
                        .findFirst());
    }

    @Override
    public void play(Play<Game> play) {
        Time.pass(play, GameTime.DAY);
        String name = play.game().library().find(ritual).orElseThrow().name();
        play.happen(
                new TimeEvent.Practised(everyone(), ritual, name, play.game().clock() + GameTime.DAY));
    }

    @Override
    public String label(Game game) {
        return "Practise a ritual";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game))
                .withDetail("Takes a day, for +1 the next")
                .withFields(fields(game));
    }

    @Override
    public Preview preview(Game game, Sight sight) {
        return game.party().containsKey(actor) ? new Preview(List.of(), fields(game), null) : Preview.NOTHING;
    }

    private List<Field> fields(Game game) {
        List<String> partners = game.party().keySet().stream()
                .filter(id -> !id.equals(actor) && canPractise(game, id).isEmpty())
                .toList();
        List<Field> fields = List.of(Library.field(game.library().heldBy(game.character(actor))));
        return partners.isEmpty()
                ? fields
                : Copy.with(
                        fields,
                        Field.of("with", "Together with", Field.Kind.MANY, Fields.options(partners, game::name)));
    }

    private List<String> everyone() {
        return Stream.concat(Stream.of(actor), Stream.ofNullable(with).flatMap(List::stream))
                .distinct()
                .toList();
    }

    private Optional<Refusal> canPractise(Game game, String id) {
        return Roster.has(game, id)
                .or(() -> Refusal.unless(
                        game.library()
                                .find(ritual)
                                .filter(entry ->
                                        game.character(id).knowledge(ritual).highest() >= entry.lowest())
                                .isPresent(),
                        "no-access",
                        () -> game.name(id) + " has neither learned that ritual nor holds its script."))
                .or(() -> Require.able(game, id));
    }
}
