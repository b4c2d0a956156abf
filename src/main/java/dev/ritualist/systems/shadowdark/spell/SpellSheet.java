package dev.ritualist.systems.shadowdark.spell;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Terms;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A spell as someone enters it. What is left out comes from the library's spell of that name, if there is one. */
public record SpellSheet(
        @Nullable String id,
        String name,
        @Nullable Integer tier,
        @Nullable List<String> classes,
        @Nullable String range,
        @Nullable String duration,
        @Nullable String description,
        @Nullable List<Figure> numbers,
        @Nullable String save,
        @Nullable Integer saveDc,
        @Nullable Boolean advantage,
        Spell.@Nullable Source source,
        @Nullable Boolean extra,
        @Nullable Lock lock) {
    private static final Spell BLANK = new Spell(
            "", "", 0, List.of(), "Near", "Instant", "", List.of(), null, null, false, Spell.Source.KNOWN, false, null);

    public static SpellSheet named(String name) {
        return new SpellSheet(null, name, null, null, null, null, null, null, null, null, null, null, null, null);
    }

    public static SpellSheet of(Spell spell) {
        return new SpellSheet(
                spell.id(),
                spell.name(),
                spell.tier(),
                spell.classes(),
                spell.range(),
                spell.duration(),
                spell.description(),
                spell.numbers(),
                spell.save(),
                spell.saveDc(),
                spell.advantage(),
                spell.source(),
                spell.extra(),
                spell.lock());
    }

    /** The same spell, held in another way. */
    public SpellSheet held(Spell.Source source, @Nullable Lock lock) {
        return new SpellSheet(
                id,
                name,
                tier,
                classes,
                range,
                duration,
                description,
                numbers,
                save,
                saveDc,
                advantage,
                source,
                extra,
                lock);
    }

    /** Its id always follows from its name. A blank save is none. */
    public Spell filled(Map<String, Spell> library) {
        // One that came from the view is whole, so what it lacks was taken out on purpose.
        boolean whole = id != null && description != null;
        Spell listed = whole ? BLANK : library.getOrDefault(Words.id(name), BLANK);
        Spell spell = new Spell(
                "",
                name.strip(),
                requireNonNullElse(tier, listed.tier()),
                requireNonNullElse(classes, listed.classes()).stream()
                        .map(Terms::of)
                        .toList(),
                requireNonNullElse(range, listed.range()).strip(),
                requireNonNullElse(duration, listed.duration()).strip(),
                requireNonNullElse(description, listed.description()).strip(),
                requireNonNullElse(numbers, listed.numbers()),
                save == null ? listed.save() : Words.optional(save),
                saveDc == null ? listed.saveDc() : saveDc,
                requireNonNullElse(advantage, listed.advantage()),
                requireNonNullElse(source, Spell.Source.KNOWN),
                requireNonNullElse(extra, listed.extra()),
                lock == null ? null : lock.orNone());
        return spell.withId(Words.id(spell.title()));
    }
}
