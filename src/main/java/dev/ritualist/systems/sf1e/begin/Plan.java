package dev.ritualist.systems.sf1e.begin;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Headcount;
import dev.ritualist.systems.sf1e.game.Library;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.script.Skills;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A request to begin a ritual: who would cast it, and whether they may. */
record Plan(Game game, Library.Entry entry, Ritualist leader, BeginRitual asked) {
    /** The highest level that the leader has learned, or else holds, with as many of the ablest as may assist. */
    static BeginRitual suggested(Game game, Library.Entry entry, Ritualist leader) {
        Integer learned = entry.levelWithin(
                        requireNonNullElse(leader.knowledge(entry.id()).learned(), 0))
                .orElse(null);
        Plan alone = new Plan(game, entry, leader, BeginRitual.of(entry.id(), learned, leader.id(), List.of()));
        List<Ritualist> able = new ArrayList<>(
                Copy.where(game.party().values(), who -> !who.id().equals(leader.id()) && who.canAct()));
        int most = alone.headcount().most();
        if (able.size() > most) {
            able.retainAll(able.stream()
                    .sorted(Comparator.comparingInt(who -> -who.bonus(Skills.MYSTICISM)))
                    .limit(most)
                    .toList());
        }
        return BeginRitual.of(entry.id(), alone.level(), leader.id(), Copy.each(able, Ritualist::id));
    }

    int level() {
        return asked.level() != null
                ? asked.level()
                : entry.levelWithin(leader.knowledge(entry.id()).highest()).orElse(entry.lowest());
    }

    List<String> assistants() {
        return requireNonNullElse(asked.assistants(), List.of());
    }

    Version version() {
        return new Version(entry, level(), asked);
    }

    Headcount headcount() {
        return Headcount.of(game, entry.id(), entry.ritual().assistants(), level(), leader);
    }

    Optional<Refusal> check() {
        return misfit().or(this::access)
                .or(this::beyondEntry)
                .or(() -> headcount().beyondRanks(assistants().size()));
    }

    /** Whatever was asked for that this ritual or this party does not have. */
    Optional<Refusal> misfit() {
        return version()
                .check()
                .or(() -> Refusal.first(assistants(), id -> Roster.has(game, id)))
                .or(() -> Refusal.unless(
                        !assistants().contains(leader.id())
                                && Set.copyOf(assistants()).size()
                                        == assistants().size(),
                        "invalid",
                        () -> "Each character takes one place: as the leader, or as an assistant."));
    }

    Optional<Refusal> access() {
        return Require.access(game, leader.id(), entry.id(), entry.name(), level());
    }

    Optional<Refusal> beyondEntry() {
        return headcount()
                .tooFew(assistants().size())
                .or(() -> headcount().beyondEntry(assistants().size()));
    }
}
