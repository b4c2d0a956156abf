package dev.ritualist.systems.sf1e.downtime;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Library;
import dev.ritualist.systems.sf1e.game.Pursuit;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.time.TimeEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A day's practice, for +1 on the ritual's skill checks through the next day. Others may share the day. */
public record PracticeRitual(
        String actor, String ritual, @Nullable List<String> with, boolean plan) implements Activity {

    @Override
    public Optional<Refusal> barred(Game game) {
        return Refusal.first(everyone(), id -> canPractise(game, id));
    }

    @Override
    public Pursuit pursuit(Game game) {
        List<String> others = Downtime.others(actor, with);
        String partners = others.isEmpty()
                ? ""
                : " with " + Words.list(others.stream().map(game::name).toList());
        return Pursuit.of(
                Pursuit.Kind.PRACTICE, ritual, null, others, "practise " + name(game) + partners, GameTime.DAY);
    }

    /** In a longer downtime, the practice is on its last day. */
    @Override
    public void carryOut(Play<Game> play, long end) {
        play.happen(new TimeEvent.Practised(everyone(), ritual, name(play.game()), end + GameTime.DAY));
    }

    @Override
    public String label(Game game) {
        return plan ? "Plan to practise" : "Practise a ritual";
    }

    @Override
    public Choice terms(Game game, Sight sight) {
        return Choice.of(this, label(game)).withDetail("Takes a day, for +1 the next");
    }

    @Override
    public List<Field> fields(Game game) {
        List<String> partners = Copy.where(
                game.party().keySet(),
                id -> !id.equals(actor) && canPractise(game, id).isEmpty());
        return Fields.useful(
                Library.field(game.library().heldBy(game.character(actor))),
                Field.of("with", "Together with", Field.Kind.MANY, Fields.options(partners, game::name)));
    }

    private String name(Game game) {
        return game.library().find(ritual).orElseThrow().name();
    }

    private List<String> everyone() {
        List<String> everyone = new ArrayList<>(List.of(actor));
        everyone.addAll(Downtime.others(actor, with));
        return List.copyOf(everyone);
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
