package dev.ritualist.systems.secondedition.spell;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A spell as it works at one rank, in one of its variants. */
public final class Version {
    private static final int USUAL_ACTIONS = 2;

    /** One part of its damage or healing, heightened. */
    public record Part(Amount amount, Damage of) {}

    private final Spell spell;
    private final int rank;
    private final Optional<Variant> variant;
    private final List<Heightened> entries;
    private final Optional<Heightened> fixed;

    public Version(Spell spell, @Nullable String variantName, int rank) {
        this.spell = spell;
        this.rank = rank;
        variant = Copy.first(
                spell.variants(), each -> variantName == null || each.name().equals(variantName));
        entries =
                variant.map(Variant::heightening).filter(own -> !own.isEmpty()).orElse(spell.heightening());
        fixed = Heightened.fixed(entries, rank);
    }

    /** What it takes of a turn, which for a reaction or a long cast is nothing. */
    public int actions() {
        return spell.reaction() || spell.isLong()
                ? 0
                : variant.map(Variant::actions).orElse(requireNonNullElse(spell.actions(), USUAL_ACTIONS));
    }

    public String time() {
        if (spell.seconds() != null) {
            return GameTime.words(spell.seconds());
        }
        return spell.reaction() ? "reaction" : actions() == 0 ? "free action" : Words.count(actions(), "action");
    }

    public @Nullable String range() {
        return fixed.map(Heightened::range)
                .or(() -> variant.map(Variant::range))
                .orElse(spell.range());
    }

    public @Nullable String area() {
        return fixed.map(Heightened::area).or(() -> variant.map(Variant::area)).orElse(spell.area());
    }

    public @Nullable Targets targets() {
        return fixed.map(Heightened::targets)
                .or(() -> variant.map(Variant::targets))
                .orElse(spell.targets());
    }

    public @Nullable Lasting duration() {
        return fixed.map(Heightened::duration).orElse(spell.duration());
    }

    public @Nullable Form form() {
        return fixed.map(Heightened::form).orElse(spell.form());
    }

    public List<Boost> modifiers() {
        return fixed.map(Heightened::modifiers).filter(own -> !own.isEmpty()).orElse(spell.modifiers());
    }

    /** With no range, area or target, a spell affects its caster. */
    public boolean isPersonal() {
        return range() == null && area() == null && targets() == null;
    }

    /** How many creatures it can be aimed at. */
    public int mostTargets() {
        Targets targets = targets();
        if (targets != null) {
            return requireNonNullElse(targets.most(), Integer.MAX_VALUE);
        }
        return area() == null ? 0 : Integer.MAX_VALUE;
    }

    public boolean heals() {
        return Copy.first(listed(), part -> !part.harms(false)).isPresent();
    }

    /** Whether it is hostile to a creature of this kind. */
    public boolean harms(boolean undead) {
        return listed().isEmpty()
                ? spell.defense() != null || spell.isAttack()
                : Copy.first(listed(), part -> part.harms(undead)).isPresent();
    }

    public List<Part> damage() {
        List<Part> parts = new ArrayList<>();
        listed().forEach(part -> parts.add(new Part(Amount.of(part.formula()), part)));
        for (Heightened entry : entries) {
            int times = entry.times(rank - spell.rank());
            for (int i = 0;
                    times > 0 && i < Math.min(parts.size(), entry.damage().size());
                    i++) {
                Amount more = Amount.of(entry.damage().get(i).formula());
                parts.set(i, new Part(parts.get(i).amount.plus(more, times), parts.get(i).of));
            }
        }
        return parts;
    }

    /** Such as "9d8 void", or nothing. */
    public String damageWords() {
        return damage().stream()
                .map(part -> part.of.words(part.amount.toString()))
                .collect(Collectors.joining(" + "));
    }

    /** The words of the heightened entries that apply. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        fixed.map(Heightened::text).ifPresent(notes::add);
        for (Heightened entry : entries) {
            int times = entry.times(rank - spell.rank());
            if (times > 0 && entry.text() != null) {
                notes.add(entry.text() + (times == 1 ? "" : " (" + times + " times)"));
            }
        }
        return notes;
    }

    private List<Damage> listed() {
        return fixed.map(Heightened::damage)
                .filter(own -> !own.isEmpty())
                .or(() -> variant.map(Variant::damage).filter(own -> !own.isEmpty()))
                .orElse(spell.damage());
    }
}
