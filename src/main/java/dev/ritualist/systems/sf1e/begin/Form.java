package dev.ritualist.systems.sf1e.begin;

import dev.ritualist.rules.Action;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.sf1e.game.Dcs;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Library;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.script.Skills;
import dev.ritualist.systems.sf1e.view.ScriptPart;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The form for beginning a ritual, as far as it has been filled in. */
public final class Form {
    /** The request with its defaults filled in, and the script that it would give. */
    public record Draft(Action command, @Nullable ScriptPart script) {}

    private Form() {}

    static Preview preview(Game game, BeginRitual asked, Sight sight) {
        Optional<Library.Entry> known =
                game.library().find(asked.ritual()).filter(entry -> sight.gm() || game.partyKnows(entry.id()));
        if (known.isEmpty()) {
            return Preview.NOTHING;
        }
        Library.Entry entry = known.get();
        Optional<Ritualist> leader = asked.leader() == null
                ? bestLeader(game, entry)
                : Optional.ofNullable(game.party().get(asked.leader()));
        if (leader.isEmpty()) {
            var nobody = new Preview.Requirement("leader", "A ritual needs a character to lead it.", false, List.of());
            return new Preview(List.of(nobody), List.of(), new Draft(asked, null));
        }
        BeginRitual filled = asked.leader() == null ? BeginRitual.suggested(game, entry, leader.get()) : asked;
        Plan plan = new Plan(game, entry, leader.get(), filled);
        if (plan.misfit().isPresent()) {
            Integer level = entry.levels().contains(plan.level()) ? plan.level() : null;
            Plan plain = new Plan(
                    game,
                    entry,
                    leader.get(),
                    BeginRitual.of(entry.id(), level, leader.get().id(), List.of()));
            return new Preview(List.of(), fields(plain, sight), new Draft(asked, null));
        }
        ScriptPart script = ScriptPart.of(plan.version().rite(), Dcs.at(plan.level()), sight);
        return new Preview(
                new Checklist(plan, sight).lines(),
                fields(plan, sight),
                new Draft(plan.version().spelledOut(), script));
    }

    private static Optional<Ritualist> bestLeader(Game game, Library.Entry entry) {
        return game.party().values().stream()
                .max(Comparator.<Ritualist, Boolean>comparing(
                                who -> who.knowledge(entry.id()).highest() >= entry.lowest())
                        .thenComparing(who -> who.knowledge(entry.id()).hasLearned(entry.lowest()))
                        .thenComparingInt(who -> who.bonus(Skills.MYSTICISM)));
    }

    private static List<Field> fields(Plan plan, Sight sight) {
        Game game = plan.game();
        Version version = plan.version();
        List<String> party = List.copyOf(game.party().keySet());
        List<String> skills = version.needsSkill() && sight.gm()
                ? Stream.concat(Skills.ALL.stream(), Skills.SAVES.stream()).toList()
                : List.of();
        Map<String, String> optional = version.optionalSteps();
        return Stream.of(
                        field("level", "Level", Field.Kind.ONE, plan.entry().levels(), String::valueOf),
                        field("leader", "Leader", Field.Kind.ONE, party, game::name),
                        field(
                                "assistants",
                                "Assistants",
                                Field.Kind.MANY,
                                Copy.without(party, plan.leader().id()),
                                game::name),
                        field("variant", "Script", Field.Kind.ONE, version.variants(), Words::title),
                        field(
                                "element",
                                "Element",
                                Field.Kind.ONE,
                                plan.entry().ritual().damageTypes().keySet(),
                                Words::title),
                        field("cr", "CR", Field.Kind.ONE, version.crs(), cr -> cr),
                        field(
                                "optionalSteps",
                                "Optional steps",
                                Field.Kind.MANY,
                                optional.keySet(),
                                key -> optional.getOrDefault(key, key)),
                        field("skill", "Where the script says \"see text\"", Field.Kind.ONE, skills, Skills::title))
                .flatMap(Optional::stream)
                .toList();
    }

    private static <T> Optional<Field> field(
            String name, String label, Field.Kind kind, Collection<T> values, Function<T, String> words) {
        return values.isEmpty()
                ? Optional.empty()
                : Optional.of(Field.of(name, label, kind, Fields.options(values, words)));
    }
}
