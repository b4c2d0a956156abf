package dev.ritualist.systems.starwords;

import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.game.Moment;
import dev.ritualist.systems.starwords.sheet.Measure;
import dev.ritualist.systems.starwords.sheet.Power;
import dev.ritualist.systems.starwords.words.Source;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The game's parts of the view. */
final class Parts {
    /** The power chart, with a row for each level from 1. */
    private static final List<Power> CHART =
            IntStream.rangeClosed(1, Power.HIGHEST_LEVEL).mapToObj(Power::at).toList();

    record Now(Measure measure, int number, List<Declared> casts, List<String> acted) {}

    record Declared(
            String caster,
            String spell,
            String name,
            String target,
            String does,
            @Nullable Integer dc) {}

    record Lasting(int id, String name, String target, List<String> statuses, Measure measure, long left) {}

    private Parts() {}

    static Map<String, Object> of(Game game, Sight sight) {
        Map<String, Object> parts = Roster.parts(game);
        Moment moment = game.moment();
        List<Declared> casts = moment.casts().stream()
                .map(cast -> new Declared(
                        cast.caster(), cast.spell(), cast.name(), cast.target(), cast.words(), sight.dc(cast.dc())))
                .toList();
        parts.put("moment", new Now(moment.measure(), moment.number(), casts, moment.acted()));
        parts.put(
                "enchantments",
                game.enchantments().stream()
                        .map(each -> new Lasting(
                                each.id(),
                                each.name(),
                                each.target(),
                                each.statuses(),
                                each.measure(),
                                each.left(game.clock())))
                        .toList());
        if (game.draw() != null) {
            parts.put("roller", game.draw());
        }
        parts.put("library/chart", CHART);
        parts.put("library/words", Source.ALL.stream().map(game::table).toList());
        return parts;
    }
}
