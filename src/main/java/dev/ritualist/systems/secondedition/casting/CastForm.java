package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.secondedition.check.Levels;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Encounter;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.points.Abilities;
import dev.ritualist.systems.secondedition.points.Reserves;
import dev.ritualist.systems.secondedition.points.Transfer;
import dev.ritualist.systems.secondedition.spell.Variant;
import dev.ritualist.systems.secondedition.spell.Version;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A planned cast as its caster sees it: the cost, and what can be changed. */
record CastForm(Game game, Plan plan, Sight sight) {
    /** A preview's {@code detail}. */
    record Detail(
            String cost,
            int rank,
            @Nullable String damage,
            @Nullable String range,
            @Nullable String area,
            List<String> notes,
            @Nullable String stakes) {}

    /** Such as "2 actions · rank 3 slot (2 left)". */
    String cost() {
        List<String> parts = new ArrayList<>(List.of(plan.cast().version().time()));
        if (plan.way().price() == Way.Price.POINTS) {
            int free = plan.points() - plan.drawn();
            parts.add(plan.transfer().words()
                    + (free == 0 ? "" : " and " + free + " free")
                    + (plan.staysOpen() ? ", left open (needs " + plan.way().rank() + ")" : ""));
        } else {
            parts.add(plan.way().words());
        }
        if (plan.price() > 0) {
            parts.add(game.edition().money(plan.price()));
        }
        return String.join(" · ", parts);
    }

    @Nullable
    String stakes() {
        Encounter encounter = game.scene().encounter();
        boolean cannotHold = encounter != null
                && encounter.actions() <= plan.cast().version().actions();
        return plan.staysOpen() && cannotHold ? "No action will be left to hold it, so it will be lost." : null;
    }

    Detail detail() {
        Cast cast = plan.cast();
        Version version = cast.version();
        String damage = version.damageWords();
        return new Detail(
                cost(),
                cast.rank(),
                damage.isEmpty() ? null : damage,
                Spellshape.range(cast),
                version.area(),
                version.notes(),
                stakes());
    }

    List<Field> fields() {
        Way way = plan.way();
        List<Way> open = Copy.where(plan.ways(), Way::isOpen);
        List<Field> fields = new ArrayList<>();
        choice(
                fields,
                "source",
                "From",
                Fields.options(
                        new LinkedHashSet<>(
                                Copy.each(open, each -> each.source().name())),
                        name -> name));
        choice(
                fields,
                "rank",
                "Slot",
                Copy.each(
                        Copy.where(open, each -> each.source().equals(way.source()) && each.price() == Way.Price.SLOT),
                        each -> new Field.Option(
                                each.slot(),
                                Words.title(each.words())
                                        + (each.rank() < each.slot() ? ", cast at rank " + each.rank() : ""))));
        choice(
                fields,
                "variant",
                "How",
                Fields.options(Copy.each(way.spell().variants(), Variant::name), name -> name));
        if (way.price() == Way.Price.POINTS) {
            fields.add(Field.of(
                    "points",
                    "Spell points",
                    Field.Kind.NUMBER,
                    0,
                    Math.min(plan.who().highestRank(), Transfer.available(plan.reserves()))));
            if (Refusal.thrownBy(() -> Abilities.requireEfficiency(game, plan.who(), way))
                    .isEmpty()) {
                fields.add(Field.of(
                        "efficient", "School Efficiency (+" + Reserves.step(plan.who()) + ")", Field.Kind.TOGGLE));
            }
            if (!way.spell().isLong()) {
                fields.add(Field.of("open", "Leave it open", Field.Kind.TOGGLE));
            }
        }
        if (plan.needsLevel()) {
            fields.add(Field.of("level", "The target's level", Field.Kind.NUMBER, Levels.LOWEST, Levels.HIGHEST));
        }
        if (!plan.staysOpen() && !way.spell().isLong()) {
            fields.addAll(Aiming.fields(game, plan.cast(), sight));
        }
        fields.addAll(Gestures.disruption(game, sight));
        return fields;
    }

    private static void choice(List<Field> fields, String name, String label, List<Field.Option> options) {
        if (options.size() > 1) {
            fields.add(Field.of(name, label, Field.Kind.ONE, options));
        }
    }
}
