package dev.ritualist.systems.secondedition.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.casting.Ways;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.points.Reserves;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.List;

/** Sets what is in a character's focus pool, or in one of their reserves. */
public record SetPoints(String character, String pool, int points) implements Move {
    private static final String FOCUS = "focus";

    static List<Reserves.Reserve> pools(Game game, Creature who) {
        Pool focus = Ways.focus(game, who);
        List<Reserves.Reserve> reserves = Reserves.of(game, who);
        return focus.max() == 0
                ? reserves
                : Copy.with(reserves, new Reserves.Reserve(FOCUS, "Focus", focus.current(), focus.max()));
    }

    @Override
    public void require(Game game) {
        Require.within(points, 0, chosen(game).max(), "The number of points");
    }

    @Override
    public void play(Play<Game> play) {
        Reserves.Reserve chosen = chosen(play.game());
        int spentNow = chosen.max() - points;
        Acts.spent(
                play,
                character,
                spent -> pool.equals(FOCUS) ? spent.withFocus(spentNow) : spent.withPoints(pool, spentNow));
        Deed.POINTS_SET.tell(play, character, Words.count(points, "point"), chosen.name());
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        List<Field.Option> pools = game.characters().stream()
                .flatMap(who -> pools(game, who).stream())
                .map(each -> new Field.Option(each.id(), each.name()))
                .distinct()
                .toList();
        return Choice.of(this, "Set focus or spell points")
                .withFields(List.of(
                        Tools.character(game),
                        Field.of("pool", "Pool", Field.Kind.ONE, pools),
                        Field.of("points", "Points", Field.Kind.NUMBER, 0, 30)));
    }

    private Reserves.Reserve chosen(Game game) {
        Creature who = Acts.character(game, character);
        return Require.found(
                pools(game, who).stream().filter(each -> each.id().equals(pool)).findFirst(),
                "not-found",
                who.name() + " has no pool " + Words.quote(pool) + ".");
    }
}
