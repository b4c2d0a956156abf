package dev.ritualist.systems.sf1e.spell;

import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.magic.Known;
import dev.ritualist.systems.sf1e.magic.Slotted;
import dev.ritualist.systems.sf1e.magic.Spell;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** One way in which a character could cast a spell now: as which class, at which level, and from which slot. */
record Way(Caster caster, Slotted cast) {

    /** Those for the spells that pass a test, the cheapest first. */
    static List<Way> among(Game game, List<Caster> casters, Predicate<Known> wanted) {
        return casters.stream()
                .flatMap(caster -> caster.repertoire(game.spells()).stream()
                        .filter(wanted)
                        .flatMap(caster::ways)
                        .map(cast -> new Way(caster, cast)))
                .sorted(Comparator.comparingInt((Way way) -> way.cast.level()).thenComparingInt(way -> way.cast.slot()))
                .toList();
    }

    Optional<SpellRoll> roll(Game game) {
        return game.spells().find(cast.name()).flatMap(spell -> SpellRoll.of(game, caster, spell, cast.level()));
    }

    /** The spell's save, such as "Will half", if the library lists one. */
    Optional<String> save(Game game) {
        return game.spells().find(cast.name()).map(Spell::save).filter(save -> !save.isEmpty());
    }

    int dc() {
        return caster.dc(cast.level());
    }

    String cost() {
        return cast.slot() == 0 ? "No slot" : "A " + Known.levelWords(cast.slot()) + " slot";
    }
}
