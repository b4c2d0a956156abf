package dev.ritualist.systems.sf1e.downtime;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Pursuit;
import dev.ritualist.systems.sf1e.game.Require;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A way to spend downtime. It happens at once, unless it is only a plan. Plans wait for the next downtime that anyone
 * begins, and so nobody rolls or pays but by their own word.
 */
public sealed interface Activity extends Command<Game> permits PracticeRitual, LearnRitual, TeachRitual, ScribeSpell {
    @Override
    String actor();

    boolean plan();

    /** Why the rules of this activity bar it. */
    Optional<Refusal> barred(Game game);

    /** A legal activity, with whatever was left out filled in. */
    Pursuit pursuit(Game game);

    /** Rolls its check, if it has one, and brings what comes of it. The downtime will be over at {@code end}. */
    void carryOut(Play<Game> play, long end);

    /** Its choice, without fields. */
    Choice terms(Game game, Sight sight);

    /** What may be changed in it, even while it is barred. */
    List<Field> fields(Game game);

    /** Whose time a legal activity takes. */
    default List<String> occupies(Game game) {
        return Stream.concat(Stream.of(actor()), pursuit(game).with().stream()).toList();
    }

    @Override
    default Optional<Refusal> check(Game game) {
        return Require.noCasting(game).or(() -> Downtime.barred(game, this)).or(() -> Downtime.clash(game, this));
    }

    @Override
    default void play(Play<Game> play) {
        if (plan()) {
            play.happen(new DowntimeEvent.Planned(actor(), pursuit(play.game())));
        } else {
            Downtime.spend(play, this);
        }
    }

    @Override
    default Choice offer(Game game, Sight sight) {
        Choice terms = terms(game, sight);
        return (plan() ? terms.withChance(null) : terms).withFields(Copy.with(fields(game), Downtime.PLAN));
    }

    /** Its detail is the choice, with the chance of its check whether it is made now or later. */
    @Override
    default Preview preview(Game game, Sight sight) {
        if (!game.party().containsKey(actor())) {
            return Preview.NOTHING;
        }
        Downtime.Prospect prospect = check(game).isEmpty() ? Downtime.prospect(game, this, sight) : null;
        return new Preview(List.of(), Copy.with(fields(game), Downtime.PLAN), prospect);
    }

    static Activity of(String actor, Pursuit planned) {
        return switch (planned.kind()) {
            case PRACTICE -> new PracticeRitual(actor, planned.subject(), planned.with(), false);
            case LEARN -> new LearnRitual(actor, planned.subject(), planned.level(), false);
            case TEACH -> new TeachRitual(actor, planned.subject(), planned.level(), planned.with(), false);
            case SCRIBE ->
                new ScribeSpell(
                        actor, planned.subject(), planned.level(), planned.source(), planned.castingClass(), false);
        };
    }
}
