package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Tradition;
import dev.ritualist.systems.secondedition.sheet.Spent;
import dev.ritualist.systems.secondedition.spell.Boost;
import dev.ritualist.systems.secondedition.spell.Form;
import dev.ritualist.systems.secondedition.spell.Lasting;
import dev.ritualist.systems.secondedition.spell.Targets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an effect is and does.
 *
 * @param slot the slot that it came from, if any
 * @param targets whom it can be on, if it was aimed at creatures
 * @param rank 0 for what has outlasted its spell, which is not magical
 */
public record Magic(
        String name,
        @Nullable String caster,
        Spent.@Nullable Use slot,
        int rank,
        int spellDc,
        @Nullable Tradition tradition,
        List<String> traits,
        Lasting lasting,
        List<Boost> modifiers,
        List<String> conditions,
        @Nullable Form form,
        @Nullable String words,
        boolean disbelief,
        boolean watches,
        @Nullable Targets targets) {
    /** A ritual's, or one of the GM's: it only lasts, and can be counteracted. */
    public static Magic ranked(String name, int rank, int dc, @Nullable Long seconds) {
        return plain(name, null, rank, dc, seconds, List.of(), List.of());
    }

    /** A condition that has outlasted its spell. */
    public static Magic lingering(String condition, String caster, long seconds) {
        return plain(Words.title(condition), caster, 0, 0, seconds, List.of(), List.of(condition));
    }

    /** A torch or a lamp. */
    public static Magic mundaneLight(String name, @Nullable Long seconds) {
        return plain(name, null, 0, 0, seconds, List.of("light"), List.of());
    }

    private static Magic plain(
            String name,
            @Nullable String caster,
            int rank,
            int dc,
            @Nullable Long seconds,
            List<String> traits,
            List<String> conditions) {
        Lasting lasting = new Lasting(seconds, false, false, null, null);
        return new Magic(
                name,
                caster,
                null,
                rank,
                dc,
                null,
                traits,
                lasting,
                List.of(),
                conditions,
                null,
                null,
                false,
                false,
                null);
    }
}
