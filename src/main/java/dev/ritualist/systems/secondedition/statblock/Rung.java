package dev.ritualist.systems.secondedition.statblock;

import dev.ritualist.systems.secondedition.spell.Damage;
import dev.ritualist.systems.secondedition.spell.Form;
import dev.ritualist.systems.secondedition.spell.Heightened;
import dev.ritualist.systems.secondedition.spell.Lasting;
import dev.ritualist.systems.secondedition.spell.Targets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A heightened entry as it is being put together. Null leaves a part as it was. */
public final class Rung {
    private final @Nullable Integer rank;
    private final @Nullable Integer every;
    private @Nullable String text;
    private @Nullable String range;
    private @Nullable String area;
    private @Nullable Targets targets;
    private @Nullable Lasting duration;
    private List<Damage> damage = List.of();
    private @Nullable Form form;
    private @Nullable Long base;

    private Rung(@Nullable Integer rank, @Nullable Integer every) {
        this.rank = rank;
        this.every = every;
    }

    public static Rung at(int rank) {
        return new Rung(rank, null);
    }

    public static Rung every(int ranks) {
        return new Rung(null, ranks);
    }

    static Rung of(Heightened entry) {
        return new Rung(entry.rank(), entry.every()).with(entry);
    }

    /** Takes whatever parts another entry has. */
    Rung with(Heightened entry) {
        return text(entry.text())
                .reach(entry.range(), entry.area(), entry.targets())
                .duration(entry.duration())
                .damage(entry.damage())
                .form(entry.form())
                .base(entry.base());
    }

    Rung text(@Nullable String given) {
        text = given == null ? text : given;
        return this;
    }

    public Rung reach(@Nullable String newRange, @Nullable String newArea, @Nullable Targets newTargets) {
        range = newRange == null ? range : newRange;
        area = newArea == null ? area : newArea;
        targets = newTargets == null ? targets : newTargets;
        return this;
    }

    Rung duration(@Nullable Lasting given) {
        duration = given == null ? duration : given;
        return this;
    }

    public Rung damage(List<Damage> given) {
        damage = given.isEmpty() ? damage : given;
        return this;
    }

    Rung form(@Nullable Form given) {
        form = given == null ? form : given;
        return this;
    }

    Rung base(@Nullable Long given) {
        base = given == null ? base : given;
        return this;
    }

    public Heightened entry() {
        return new Heightened(rank, every, text, range, area, targets, duration, damage, List.of(), form, base);
    }
}
