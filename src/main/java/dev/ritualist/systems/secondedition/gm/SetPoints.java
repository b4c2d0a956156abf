package dev.ritualist.systems.secondedition.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.casting.OpenSpells;
import dev.ritualist.systems.secondedition.casting.Ways;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.points.Reserves;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.ArrayList;
import java.util.List;

/** Sets what is in a character's focus pool, in one of their reserves, or in their open spell, as when a deity withholds a chant's points. */
public record SetPoints(String character, String pool, int points) implements Move {
    private static final String FOCUS = "focus";
    private static final String SPELL = "spell";
    private static final int MOST = 30;

    static List<Reserves.Reserve> pools(Game game, Creature who) {
        Pool focus = Ways.focus(game, who);
        List<Reserves.Reserve> pools = new ArrayList<>(Reserves.of(game, who));
        if (focus.max() > 0) {
            pools.add(new Reserves.Reserve(FOCUS, "Focus", focus.current(), focus.max()));
        }
        game.scene()
                .openBy(who.id())
                .filter(open -> !open.isLong())
                .ifPresent(open -> pools.add(new Reserves.Reserve(SPELL, "Open spell", open.points(), MOST)));
        return pools;
    }

    @Override
    public void require(Game game) {
        if (pool.equals(SPELL)) {
            Acts.noWindow(game);
        }
        Require.within(points, 0, chosen(game).max(), "The number of points");
    }

    @Override
    public void play(Play<Game> play) {
        Reserves.Reserve chosen = chosen(play.game());
        int spentNow = chosen.max() - points;
        if (pool.equals(SPELL)) {
            play.happen(new Ledger.OpenSpellSet(
                    character, OpenSpells.existing(play.game(), character).withPoints(points)));
        } else {
            Acts.spent(
                    play,
                    character,
                    spent -> pool.equals(FOCUS) ? spent.withFocus(spentNow) : spent.withPoints(pool, spentNow));
        }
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
                        Field.of("points", "Points", Field.Kind.NUMBER, 0, MOST)));
    }

    private Reserves.Reserve chosen(Game game) {
        Creature who = Acts.character(game, character);
        return Require.found(
                pools(game, who).stream().filter(each -> each.id().equals(pool)).findFirst(),
                "not-found",
                who.name() + " has no pool " + Words.quote(pool) + ".");
    }
}
