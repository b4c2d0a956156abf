package dev.ritualist.systems.shadowdark.penance;

import static java.util.Objects.requireNonNull;

import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.sheet.Crawler;
import dev.ritualist.systems.shadowdark.spell.Penance;
import dev.ritualist.systems.shadowdark.spell.Spell;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A spell that its priest owes penance for. */
public record Debt(String character, Spell spell, Penance penance) {
    public static List<Debt> of(Crawler who) {
        return who.spells().stream()
                .flatMap(spell -> Stream.ofNullable(spell.penance()).map(penance -> new Debt(who.id(), spell, penance)))
                .toList();
    }

    public static List<Debt> all(Game game) {
        return game.party().values().stream().flatMap(who -> of(who).stream()).toList();
    }

    static Debt of(Game game, String character, String spell) {
        Spell held = game.member(character).spell(spell).orElseThrow();
        return new Debt(character, held, requireNonNull(held.penance()));
    }

    /** The spell with another penance, or none. Any rest that it waits for is still needed. */
    Spell owing(@Nullable Penance next) {
        return spell.withLock(requireNonNull(spell.lock()).owing(next));
    }
}
