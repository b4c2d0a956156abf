package dev.ritualist.systems.sf1e.forecast;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.forecast.Audition;
import dev.ritualist.rules.forecast.Trial;
import dev.ritualist.systems.sf1e.begin.BeginRitual;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Headcount;
import dev.ritualist.systems.sf1e.game.Library;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.gm.GiveCredits;
import dev.ritualist.systems.sf1e.gm.GrantScript;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.script.Skills;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Readies a party to try any ritual in the library. */
public final class Auditions {
    private Auditions() {}

    public static Audition<Game> of(Game table, Audition.Wish wish) {
        Refusal.enforce(Require.inLibrary(table, wish.ritual()));
        Library.Entry entry = table.library().find(wish.ritual()).orElseThrow();
        String id = entry.id();
        Ritualist leader = wish.leader() != null
                ? table.character(wish.leader())
                : table.party().values().stream()
                        .max(Comparator.comparing(
                                        (Ritualist who) -> who.knowledge(id).highest() >= entry.lowest())
                                .thenComparingInt(who -> who.bonus(Skills.MYSTICISM)))
                        .orElseThrow();
        int held = leader.knowledge(id).highest();
        int level = requireNonNullElse(wish.level(), entry.levelWithin(held).orElse(entry.lowest()));
        List<String> notes = new ArrayList<>();
        Game game = table;
        if (held < level) {
            game = Trial.after(game, new GrantScript(leader.id(), id, level, false));
            notes.add(leader.name() + " is lent the script, and has not learned it.");
        }
        List<String> assistants = requireNonNullElse(
                wish.assistants(),
                table.party().values().stream()
                        .filter(who -> !who.id().equals(leader.id()) && who.canAct())
                        .sorted(Comparator.comparingInt(who -> -who.bonus(Skills.MYSTICISM)))
                        .limit(Headcount.of(game, id, entry.ritual().assistants(), level, leader)
                                .most())
                        .map(Ritualist::id)
                        .toList());
        BeginRitual begin = BeginRitual.of(id, level, leader.id(), assistants);
        Casting casting = Trial.after(game, begin).casting();
        long price =
                casting.rite().steps().stream().mapToLong(casting.rite()::price).sum();
        long purse = casting.circle().present().stream()
                .mapToLong(each -> table.character(each).credits())
                .sum();
        if (purse < price) {
            game = Trial.after(game, new GiveCredits(leader.id(), price - purse));
            notes.add("The circle is lent the " + Words.count(price - purse, "credit") + " that it lacks.");
        }
        begin.preview(game, Sight.GM).checklist().stream()
                .filter(line -> !line.met())
                .forEach(line -> notes.add("Lacking: " + line.text()));
        String company = assistants.isEmpty()
                ? "alone"
                : "with " + Words.list(assistants.stream().map(table::name).toList());
        notes.add(0, entry.name() + " at level " + level + ", led by " + leader.name() + ", " + company + ".");
        return new Audition<>(game, begin, notes);
    }
}
