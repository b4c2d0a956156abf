package dev.ritualist.systems.secondedition.ritual;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.secondedition.check.Jargon;
import dev.ritualist.systems.secondedition.check.Levels;
import dev.ritualist.systems.secondedition.check.Proficiency;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.check.Skills;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Circle;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Rite;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.game.Task;
import dev.ritualist.systems.secondedition.game.Waiver;
import dev.ritualist.systems.secondedition.gm.TeachRitual;
import dev.ritualist.systems.secondedition.gm.Waive;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.spell.CheckLine;
import dev.ritualist.systems.secondedition.spell.CreatureTable;
import dev.ritualist.systems.secondedition.spell.Ritual;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a {@link BeginRitual} comes to, and what it needs. */
final class Setup {
    /** One line of the checklist. */
    record Need(Waiver about, boolean met, String code, String text, List<Choice> fixes) {
        Preview.Requirement line(String ritual) {
            List<Choice> all = Copy.with(fixes, Choice.of(new Waive(ritual, about, false), "Waive it"));
            return new Preview.Requirement(Jargon.lower(about), text, met, met ? List.of() : all);
        }
    }

    private final Game game;
    private final BeginRitual asked;
    private final Ritual ritual;
    private final Creature primary;
    private final int level;
    private final int rank;
    private final String skill;

    /** Throws {@link Refused} if it cannot be made sense of. */
    Setup(Game game, BeginRitual asked) {
        this.game = game;
        this.asked = asked;
        ritual = game.library().ritual(asked.ritual());
        primary = Acts.character(
                game, Require.found(Optional.ofNullable(asked.primary()), "invalid", "Name the \"primary\" caster."));
        Require.distinct(Copy.with(asked.secondaries(), primary.id()), "A caster");
        asked.secondaries().forEach(id -> Acts.character(game, id));
        Require.within(asked.rank(), ritual.rank(), Spell.HIGHEST_RANK, "The rank");
        Require.within(asked.level(), Levels.LOWEST, highestLevel(), "The target's level");
        level = requireNonNullElse(asked.level(), 1);
        rank = requireNonNullElse(asked.rank(), Math.max(ritual.rank(), rankForCreature()));
        List<String> skills = skills();
        skill = requireNonNullElseGet(
                asked.skill(), () -> Copy.first(skills, this::isProficient).orElse(skills.get(0)));
        Require.valid(
                skills.contains(skill), () -> "The primary check is " + Skills.either(names(ritual.primary())) + ".");
    }

    Rite rite() {
        Map<String, List<Bonus>> carried = new LinkedHashMap<>();
        Copy.with(asked.secondaries(), primary.id())
                .forEach(id -> carried.put(id, Tally.carried(game, game.member(id))));
        return new Rite(
                ritual,
                rank,
                primary.id(),
                skill,
                needsLevel() ? level : null,
                price(),
                game.clock(),
                Collections.unmodifiableMap(carried));
    }

    /** Where the GM has waived the number of casters, the checks that nobody is left to take are waived too. */
    Ceremony ceremony() {
        List<Task> tasks = new ArrayList<>();
        for (CheckLine line : ritual.secondary()) {
            boolean unmanned = game.waives(ritual.id(), Waiver.CASTERS)
                    && tasks.size() >= asked.secondaries().size();
            tasks.add(unmanned ? task(line).settled(null, null, null) : task(line));
        }
        int dc = requireNonNullElse(ritual.primary().dc(), Levels.primaryDc(rank));
        return new Ceremony(
                rite(), new Circle(asked.secondaries(), 0, game.clock(), List.copyOf(tasks), dc, Map.of(), null, null));
    }

    List<Need> needs() {
        String name = primary.name();
        boolean knows = primary.rituals().contains(ritual.id());
        int casters = Math.max(ritual.secondaryCasters(), ritual.secondary().size());
        long purse = Copy.with(asked.secondaries(), primary.id()).stream()
                .mapToLong(id -> game.member(id).money())
                .sum();
        String rankRule = rank < rankForCreature()
                ? "A creature of level " + level + " takes rank " + rankForCreature() + "."
                : "It is of rank " + rank + ", and " + name + " can cast up to rank " + primary.highestRank() + ".";
        String proficiency = ritual.primary().mythic()
                ? "It takes mythic proficiency, which is the GM's to judge."
                : needed(skill) == Proficiency.UNTRAINED
                        ? "It needs no training in " + Skills.words(skill) + "."
                        : "It takes " + Jargon.lower(needed(skill)) + " " + Skills.words(skill) + ", and " + name
                                + " is " + Jargon.lower(primary.proficiency(skill)) + ".";
        Choice teach = Choice.of(new TeachRitual(primary.id(), ritual.id(), false), "Teach it to " + name);
        return List.of(
                need(
                        Waiver.KNOWLEDGE,
                        knows,
                        "no-access",
                        name + (knows ? " knows " : " does not know ") + ritual.name() + ".",
                        List.of(teach)),
                need(
                        Waiver.RANK,
                        rank <= primary.highestRank() && rank >= rankForCreature(),
                        "rank-too-high",
                        rankRule,
                        List.of()),
                need(
                        Waiver.PROFICIENCY,
                        isProficient(skill) && !ritual.primary().mythic(),
                        "untrained",
                        proficiency,
                        List.of()),
                need(
                        Waiver.CASTERS,
                        asked.secondaries().size() >= casters,
                        "too-few-casters",
                        "It takes " + Words.count(casters, "secondary caster") + ", and has "
                                + asked.secondaries().size() + ".",
                        List.of()),
                need(
                        Waiver.COST,
                        purse >= price(),
                        "cannot-pay",
                        price() == 0
                                ? "It costs no money."
                                : "It costs " + game.edition().money(price()) + ", and the casters have "
                                        + Words.number(purse) + ".",
                        List.of()));
    }

    List<Field> fields() {
        List<String> others = Copy.without(game.characterIds(), primary.id());
        List<Field> fields = new ArrayList<>(List.of(
                Fields.one("primary", "Primary caster", game.characterIds(), game::name),
                Field.of("secondaries", "Secondary casters", Field.Kind.MANY, Fields.options(others, game::name)),
                Field.of("rank", "Rank", Field.Kind.NUMBER, ritual.rank(), Math.max(rank, primary.highestRank())),
                Fields.one("skill", "Primary check", skills(), key -> Checks.bonusWords(primary, key))));
        if (needsLevel()) {
            fields.add(Field.of("level", "The target's level", Field.Kind.NUMBER, Levels.LOWEST, highestLevel()));
        }
        return fields;
    }

    private Need need(Waiver about, boolean met, String code, String text, List<Choice> fixes) {
        boolean waived = game.waives(ritual.id(), about);
        return new Need(about, met || waived, code, waived ? text + " The GM has waived this." : text, fixes);
    }

    private Task task(CheckLine line) {
        int dc = requireNonNullElse(line.dc(), Levels.secondaryDc(rank));
        if (line.primarySkill() == CheckLine.Relation.SAME) {
            return Task.of(List.of(skill), null, dc, line.note());
        }
        String except = line.primarySkill() == CheckLine.Relation.DIFFERENT ? skill : null;
        return Task.of(names(line).stream().filter(name -> !name.equals(except)).toList(), except, dc, line.note());
    }

    private List<String> skills() {
        return Checks.skills(primary, names(ritual.primary()), null);
    }

    private boolean isProficient(String key) {
        return primary.proficiency(key).reaches(needed(key));
    }

    /** The least that any option which allows this skill asks for. */
    private Proficiency needed(String key) {
        return ritual.primary().skills().stream()
                .filter(option ->
                        Checks.skills(primary, List.of(option.skill()), null).contains(key))
                .map(option -> requireNonNullElse(option.proficiency(), Proficiency.UNTRAINED))
                .min(Comparator.naturalOrder())
                .orElse(Proficiency.UNTRAINED);
    }

    private long price() {
        return game.edition().price(ritual.cost(), ritual.heightening(), rank, level);
    }

    private boolean needsLevel() {
        return ritual.cost() != null && ritual.cost().needsLevel();
    }

    private boolean createsCreature() {
        return ritual.cost() != null && ritual.cost().creatureTable() != null;
    }

    private int highestLevel() {
        return createsCreature() ? CreatureTable.HIGHEST_LEVEL : Levels.HIGHEST;
    }

    private int rankForCreature() {
        return createsCreature() ? CreatureTable.rankNeeded(level) : 0;
    }

    private static List<String> names(CheckLine line) {
        return Copy.each(line.skills(), CheckLine.Option::skill);
    }
}
