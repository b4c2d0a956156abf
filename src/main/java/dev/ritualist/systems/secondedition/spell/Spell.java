package dev.ritualist.systems.secondedition.spell;

import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Tradition;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A spell's stat block. Some traits carry rules: attack, cantrip, darkness, focus, incapacitation, light, manipulate,
 * mental, morph, polymorph, shaped, strenuous, subtle, summon, valuable and visual.
 *
 * @param actions 0 for a free action; 2 if left out
 * @param seconds the casting time of a long cast
 * @param counteracts whether it may be aimed at any spell's effect
 * @param disbelief whether it is an illusion that can be disbelieved
 * @param watches whether its caster sets a trigger
 * @param variants other ways to cast it, of which the first is the usual one
 */
public record Spell(
        String name,
        @Nullable String source,
        int rank,
        @OrEmpty List<String> traits,
        @OrEmpty List<Tradition> traditions,
        @Nullable Integer actions,
        boolean reaction,
        @Nullable Long seconds,
        @Nullable Cost cost,
        @Nullable String locus,
        @Nullable String range,
        @Nullable String area,
        @Nullable Targets targets,
        @Nullable Defense defense,
        boolean basic,
        @Nullable Lasting duration,
        @OrEmpty List<Damage> damage,
        @OrEmpty List<Boost> modifiers,
        @OrEmpty List<Affliction> conditions,
        @Nullable Outcomes outcomes,
        boolean counteracts,
        boolean disbelief,
        boolean watches,
        @Nullable Form form,
        @OrEmpty List<Variant> variants,
        @OrEmpty List<Heightened> heightening,
        @OrEmpty String description) {
    public static final int HIGHEST_RANK = 10;

    public enum Defense {
        AC,
        FORTITUDE,
        REFLEX,
        WILL
    }

    /** A spell known only by name, which spends what any spell does and leaves its effect to the table. */
    public static Spell bare(String name, int rank, List<String> traits) {
        return new Spell(
                name, null, rank, traits, List.of(), null, false, null, null, null, null, null, null, null, false, null,
                List.of(), List.of(), List.of(), null, false, false, false, null, List.of(), List.of(), "");
    }

    public String id() {
        return Words.id(name);
    }

    public boolean has(String trait) {
        return traits.contains(trait);
    }

    public boolean isCantrip() {
        return has("cantrip");
    }

    public boolean isLong() {
        return seconds != null;
    }

    public boolean isAttack() {
        return defense == Defense.AC || has("attack");
    }

    public Optional<String> save() {
        return Optional.ofNullable(defense)
                .filter(save -> save != Defense.AC)
                .map(save -> save.name().toLowerCase(Locale.ROOT));
    }
}
