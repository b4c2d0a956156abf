package dev.ritualist.systems.secondedition.view;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Jargon;
import dev.ritualist.systems.secondedition.check.Skills;
import dev.ritualist.systems.secondedition.spell.CheckLine;
import dev.ritualist.systems.secondedition.spell.Cost;
import dev.ritualist.systems.secondedition.spell.Damage;
import dev.ritualist.systems.secondedition.spell.Edition;
import dev.ritualist.systems.secondedition.spell.Form;
import dev.ritualist.systems.secondedition.spell.Heightened;
import dev.ritualist.systems.secondedition.spell.Lasting;
import dev.ritualist.systems.secondedition.spell.Outcomes;
import dev.ritualist.systems.secondedition.spell.Ritual;
import dev.ritualist.systems.secondedition.spell.Spell;
import dev.ritualist.systems.secondedition.spell.Targets;
import dev.ritualist.systems.secondedition.spell.Variant;
import dev.ritualist.systems.secondedition.spell.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spells and rituals as the library shows them. */
public final class StatBlocks {
    public record Entry(String label, String text) {}

    public record SpellPart(String id, String name, int rank, List<Entry> entries, Spell spell) {}

    public record RitualEntry(String id, String name, int rank, List<Entry> entries, Ritual ritual) {}

    private final List<Entry> entries = new ArrayList<>();

    private StatBlocks() {}

    public static SpellPart of(Edition edition, Spell spell) {
        StatBlocks block = new StatBlocks();
        Version version = new Version(spell, null, spell.rank());
        block.add("Traits", String.join(", ", spell.traits()));
        block.add("Traditions", spell.traditions().stream().map(Jargon::lower).collect(Collectors.joining(", ")));
        block.add(
                "Cast",
                spell.variants().isEmpty()
                        ? version.time()
                        : Words.list(
                                spell.variants().stream().map(Variant::name).toList(), "or"));
        block.add("Cost", cost(edition, spell.cost()));
        block.add("Locus", spell.locus());
        block.add("Range", version.range());
        block.add("Area", version.area());
        block.add("Targets", targets(version.targets()));
        block.add(
                "Defense",
                spell.save()
                        .map(save -> (spell.basic() ? "basic " : "") + Words.title(save))
                        .orElse(spell.isAttack() ? "AC" : null));
        block.add("Duration", spell.duration() == null ? null : spell.duration().words());
        block.add(version.heals() ? "Healing" : "Damage", version.damageWords());
        block.add("Magical Strikes", strikes(version.form()));
        block.results(spell.outcomes(), spell.heightening());
        return new SpellPart(spell.id(), spell.name(), spell.rank(), List.copyOf(block.entries), spell);
    }

    public static RitualEntry of(Edition edition, Ritual ritual) {
        StatBlocks block = new StatBlocks();
        block.add("Traits", String.join(", ", ritual.traits()));
        block.add("Cast", GameTime.words(ritual.seconds()));
        block.add("Cost", cost(edition, ritual.cost()));
        block.add(
                "Secondary casters",
                ritual.secondaryCasters() == 0 ? null : Integer.toString(ritual.secondaryCasters()));
        block.add("Primary check", check(ritual.primary()));
        block.add(
                "Secondary checks",
                ritual.secondary().stream().map(StatBlocks::check).collect(Collectors.joining("; ")));
        block.add("Range", ritual.range());
        block.add("Target", ritual.target());
        block.add(
                "Duration",
                ritual.duration() == null && ritual.lastsSeconds() != null
                        ? GameTime.words(ritual.lastsSeconds())
                        : ritual.duration());
        block.results(ritual.outcomes(), ritual.heightening());
        return new RitualEntry(ritual.id(), ritual.name(), ritual.rank(), List.copyOf(block.entries), ritual);
    }

    private void results(@Nullable Outcomes outcomes, List<Heightened> heightening) {
        if (outcomes != null) {
            add("Critical success", result(outcomes.criticalSuccess()));
            add("Success", result(outcomes.success()));
            add("Failure", result(outcomes.failure()));
            add("Critical failure", result(outcomes.criticalFailure()));
        }
        for (Heightened entry : heightening) {
            String damage = entry.damage().stream().map(Damage::formula).collect(Collectors.joining(" + "));
            String changes = joined(
                    damage.isEmpty() || entry.rank() != null ? damage : "+" + damage,
                    entry.range(),
                    entry.area(),
                    targets(entry.targets()),
                    entry.duration() == null ? null : entry.duration().words(),
                    entry.base() == null ? null : "base cost " + Words.number(entry.base()));
            add(
                    entry.rank() == null ? "Heightened (+" + entry.every() + ")" : "Heightened (" + entry.rank() + ")",
                    joinedBy(". ", changes, entry.text()));
        }
    }

    private void add(String label, @Nullable String text) {
        if (text != null && !text.isBlank()) {
            entries.add(new Entry(label, text));
        }
    }

    private static @Nullable String strikes(@Nullable Form form) {
        return form == null
                ? null
                : form.strikes().stream().map(Form.Attack::words).collect(Collectors.joining("; "));
    }

    private static @Nullable String result(Outcomes.@Nullable Result result) {
        if (result == null || result.text() != null) {
            return result == null ? null : result.text();
        }
        return joined(
                result.damage() == null ? null : Jargon.lower(result.damage()) + " damage",
                result.conditions().stream()
                        .map(each ->
                                each.name() + (each.seconds() == null ? "" : " for " + Lasting.length(each.seconds())))
                        .collect(Collectors.joining(", ")));
    }

    private static @Nullable String targets(@Nullable Targets targets) {
        if (targets == null || targets.text() != null) {
            return targets == null ? null : targets.text();
        }
        return targets.most() == null
                ? "any creatures"
                : Words.count(targets.most(), targets.willing() ? "willing creature" : "creature");
    }

    private static @Nullable String cost(Edition edition, @Nullable Cost cost) {
        if (cost == null) {
            return null;
        }
        String price = cost.creatureTable() != null
                ? "the creature table's price" + (cost.creatureTable() == 1 ? "" : " ÷ " + cost.creatureTable())
                : cost.base() == 0
                        ? ""
                        : edition.money(cost.base())
                                + (cost.perLevel() ? " × the target's level" : "")
                                + (cost.perRank() ? " × the rank" : "");
        return joined(cost.text(), price);
    }

    private static String check(CheckLine line) {
        List<String> skills = line.skills().stream()
                .map(option -> Skills.words(option.skill())
                        + (option.proficiency() == null ? "" : " (" + Jargon.lower(option.proficiency()) + ")"))
                .toList();
        String relation = line.primarySkill() == null
                ? null
                : line.primarySkill() == CheckLine.Relation.SAME
                        ? "as for the primary check"
                        : "not as for the primary check";
        return joined(
                skills.isEmpty() ? "any skill" : Words.list(skills, "or"),
                relation,
                line.mythic() ? "mythic" : null,
                line.dc() == null ? null : "DC " + line.dc(),
                line.note());
    }

    private static String joined(@Nullable String... parts) {
        return joinedBy(", ", parts);
    }

    private static String joinedBy(String mark, @Nullable String... parts) {
        return Stream.of(parts).filter(part -> part != null && !part.isBlank()).collect(Collectors.joining(mark));
    }
}
