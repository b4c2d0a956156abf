package dev.ritualist.systems.secondedition.ritual;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Time;
import dev.ritualist.systems.secondedition.casting.Rest;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The primary caster leads one of a long ritual's days, which takes 8 hours from every caster.
 *
 * @param keeper who keeps it going through the night that follows, while the others rest; by turns if left out
 */
public record SpendDay(String actor, @Nullable String keeper) implements Move {
    public SpendDay(String actor) {
        this(actor, null);
    }

    /** Moves the clock on by a day, or by what is left of the casting time. */
    static void work(Play<Game> play) {
        Ceremony ceremony = Rituals.current(play.game());
        int day = ceremony.circle().day() + 1;
        long seconds = Math.min(GameTime.DAY, ceremony.rite().ritual().seconds() - (day - 1) * GameTime.DAY);
        long end = play.game().clock() + seconds;
        Rituals.change(play, circle -> circle.after(day, end));
        if (ceremony.rite().days() > 1) {
            Deed.DAY_SPENT.tell(play, null, day, ceremony.rite().days());
        }
        Time.pass(play, seconds);
    }

    @Override
    public void require(Game game) {
        Rituals.in(game, Ceremony.Phase.DAYS);
        Rituals.requirePrimary(game, actor);
        Acts.noWindow(game);
        if (keeper != null) {
            Rituals.caster(game, keeper);
        }
    }

    @Override
    public void play(Play<Game> play) {
        Ceremony ceremony = Rituals.current(play.game());
        work(play);
        if (hasNight(ceremony)) {
            String awake = requireNonNullElse(keeper, inTurn(ceremony));
            Deed.KEPT_VIGIL.tell(play, awake);
            Rest.recover(play, id -> !id.equals(awake));
        }
    }

    @Override
    public String label(Game game) {
        Ceremony ceremony = Rituals.current(game);
        return "Cast through day " + (ceremony.circle().day() + 1) + " of "
                + ceremony.rite().days();
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        Ceremony ceremony = Rituals.current(game);
        Field field = Fields.optional(
                "keeper",
                "Who keeps it going while the others rest",
                game.name(inTurn(ceremony)) + ", whose turn it is",
                Copy.without(ceremony.casters(), inTurn(ceremony)),
                game::name);
        return Choice.of(this, label(game))
                .withFields(hasNight(ceremony) && ceremony.casters().size() > 1 ? List.of(field) : List.of());
    }

    private static boolean hasNight(Ceremony ceremony) {
        return ceremony.circle().day() + 1 < ceremony.rite().days();
    }

    /** The primary caster's turn comes last. */
    private static String inTurn(Ceremony ceremony) {
        return ceremony.casters()
                .get((ceremony.circle().day() + 1) % ceremony.casters().size());
    }
}
