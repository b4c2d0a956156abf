package dev.ritualist.systems.secondedition.ritual;

import dev.ritualist.rules.Kitty;
import dev.ritualist.rules.Share;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Circle;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Rite;
import dev.ritualist.systems.secondedition.game.Waiver;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Paying for a ritual: from the pledges, and then from the primary caster's purse. */
public final class Costs {
    private Costs() {}

    public static long price(Game game) {
        Rite rite = Rituals.current(game).rite();
        return game.waives(rite.ritual().id(), Waiver.COST) ? 0 : rite.price();
    }

    /** What nobody has covered. */
    public static long shortfall(Game game) {
        return collected(game).due();
    }

    /** The secondary casters who could cover more of a shortfall. */
    public static List<String> funders(Game game) {
        Circle circle = Rituals.current(game).circle();
        return shortfall(game) == 0
                ? List.of()
                : circle.secondaries().stream()
                        .filter(id -> game.isCharacter(id)
                                && game.member(id).money()
                                        > circle.pledges()
                                                .getOrDefault(id, Share.NOTHING)
                                                .credits())
                        .toList();
    }

    static Kitty collected(Game game) {
        Ceremony ceremony = Rituals.current(game);
        Map<String, Share> pledges = new LinkedHashMap<>();
        ceremony.circle().pledges().forEach((id, pledge) -> {
            if (game.isCharacter(id)) {
                pledges.put(id, pledge.within(game.member(id).money()));
            }
        });
        Kitty kitty = new Kitty(price(game));
        kitty.callIn(pledges);
        String primary = ceremony.rite().primary();
        if (game.isCharacter(primary)) {
            kitty.topUp(primary, game.member(primary).money());
        }
        return kitty;
    }
}
