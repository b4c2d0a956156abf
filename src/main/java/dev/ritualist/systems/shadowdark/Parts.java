package dev.ritualist.systems.shadowdark;

import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.shadowdark.cast.RollSave;
import dev.ritualist.systems.shadowdark.game.Casting;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.MishapTable;
import dev.ritualist.systems.shadowdark.spell.Spell;
import dev.ritualist.systems.shadowdark.spell.Starters;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The game's parts of the view. */
final class Parts {
    static final String ROUND = "round";
    static final String MAGIC = "magic";

    record Magic(List<Cast> castings) {}

    /** Only the GM has {@code saveDc}, since the casting roll may have been secret. */
    record Cast(
            int id,
            String caster,
            String spell,
            String name,
            boolean focus,
            List<Casting.Amount> numbers,
            @Nullable String doubled,
            int checksDue,
            @Nullable Long until,
            @Nullable Integer saveDc) {}

    record Mishaps(MishapTable table, String title, List<String> entries) {}

    private Parts() {}

    static Map<String, Object> of(Game game, Sight sight) {
        Map<String, Object> parts = Roster.parts(game);
        parts.put(ROUND, game.round());
        parts.put(
                MAGIC,
                new Magic(game.castings().stream()
                        .map(casting -> cast(game, casting, sight))
                        .toList()));
        parts.put("library/starters", Starters.SPELLS);
        parts.put("library/added", game.library().added());
        if (sight.gm()) {
            parts.put(
                    "mishaps",
                    Stream.of(MishapTable.values())
                            .map(table -> new Mishaps(
                                    table, table.words(), game.library().mishaps(table)))
                            .toList());
        }
        return parts;
    }

    private static Cast cast(Game game, Casting casting, Sight sight) {
        Spell spell = casting.spell();
        return new Cast(
                casting.id(),
                casting.caster(),
                spell.id(),
                spell.name(),
                spell.needsFocus(),
                casting.amounts(),
                casting.doubled(),
                casting.checksDue(),
                casting.isInstant() ? null : casting.until(),
                sight.gm() ? RollSave.dc(game, casting).orElse(null) : null);
    }
}
