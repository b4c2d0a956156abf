package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.forecast.Trial;
import dev.ritualist.rules.forecast.WhatIf;
import dev.ritualist.systems.sf1e.begin.BeginRitual;
import dev.ritualist.systems.sf1e.downtime.PracticeRitual;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Circle;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Headcount;
import dev.ritualist.systems.sf1e.game.Rite;
import dev.ritualist.systems.sf1e.party.Knowledge;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.round.JoinRitual;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** What a party could do to better its chance. */
public final class Changes {
    /** How many other leaders, and how many more assistants, are tried. */
    private static final int MOST_TRIED = 3;

    private final Game game;
    private final BeginRitual begin;
    private final Rite rite;
    private final Circle circle;
    private final List<WhatIf<Game>> changes = new ArrayList<>();

    private Changes(Game game, BeginRitual begin) {
        Casting casting = Trial.after(game, begin).casting();
        this.game = game;
        this.begin = begin;
        this.rite = casting.rite();
        this.circle = casting.circle();
    }

    public static List<WhatIf<Game>> before(Game game, BeginRitual begin) {
        Changes changes = new Changes(game, begin);
        changes.learning();
        changes.practice();
        changes.leaders();
        changes.assistants();
        return changes.changes;
    }

    public static List<WhatIf<Game>> during(Game game) {
        return game.party().values().stream()
                .filter(who -> new JoinRitual(who.id()).check(game).isEmpty())
                .sorted(Bench.ablestFirst(game.casting().rite()))
                .limit(MOST_TRIED)
                .map(who -> new WhatIf<>(
                        WhatIf.Kind.ASSISTANT,
                        who.name() + " joins the circle",
                        Trial.after(game, new JoinRitual(who.id())),
                        null))
                .toList();
    }

    private void learning() {
        List<String> unlearned = circle.present().stream()
                .filter(id -> !game.character(id).knowledge(rite.id()).hasLearned(rite.level()))
                .toList();
        if (unlearned.contains(circle.leader())) {
            add(
                    WhatIf.Kind.LEARN,
                    game.name(circle.leader()) + " learns it first",
                    taught(List.of(circle.leader())),
                    begin);
        }
        if (unlearned.stream().anyMatch(circle.assistants()::contains)) {
            String who = unlearned.size() == 1 ? game.name(unlearned.get(0)) : "The whole circle";
            add(WhatIf.Kind.LEARN, who + " learns it first", taught(unlearned), begin);
        }
    }

    private Game taught(List<String> pupils) {
        Game taught = game;
        for (String id : pupils) {
            taught = taught.changing(
                    id,
                    who -> who.withKnowledge(
                            rite.id(), new Knowledge(who.knowledge(rite.id()).script(), rite.level())));
        }
        return taught;
    }

    private void practice() {
        // A real day of practice would carry out the plans too, and roll for them.
        Game unplanned = game.withPlans(Map.of());
        List<String> able = circle.present().stream()
                .filter(id -> new PracticeRitual(id, rite.id(), null, false)
                        .check(unplanned)
                        .isEmpty())
                .toList();
        if (!able.isEmpty()) {
            Game practised = Trial.after(
                    unplanned, new PracticeRitual(able.get(0), rite.id(), able.subList(1, able.size()), false));
            add(
                    WhatIf.Kind.PRACTICE,
                    "A day's practice for "
                            + Words.list(able.stream().map(game::name).toList()),
                    practised,
                    begin);
        }
    }

    private void leaders() {
        for (Ritualist who : ablest(id -> !id.equals(circle.leader()))) {
            Knowledge known = who.knowledge(rite.id());
            boolean lent = known.highest() < rite.level();
            List<String> others = Copy.without(circle.present(), who.id());
            int room = Headcount.of(game, rite.id(), rite.assistants(), rite.level(), who)
                    .most();
            add(
                    WhatIf.Kind.LEADER,
                    who.name() + " leads" + (lent ? ", given the script" : ""),
                    lent
                            ? game.changing(
                                    who.id(),
                                    own -> own.withKnowledge(rite.id(), new Knowledge(rite.level(), known.learned())))
                            : game,
                    led(
                            who.id(),
                            ablest(others::contains, room).stream()
                                    .map(Ritualist::id)
                                    .toList()));
        }
    }

    /** When the whole party is in it already, a hireling is taken to be like its least able member. */
    private void assistants() {
        List<Ritualist> idle = ablest(id -> !circle.has(id));
        idle.forEach(who -> add(WhatIf.Kind.ASSISTANT, who.name() + " assists", game, joinedBy(who.id())));
        List<Ritualist> all = ablest(circle::has, Integer.MAX_VALUE);
        if (idle.isEmpty() && !all.isEmpty()) {
            Ritualist model = all.get(all.size() - 1);
            String id = Words.distinct(model.id(), "-", game.party()::containsKey);
            Ritualist twin = new Ritualist(
                    id,
                    model.name(),
                    null,
                    model.level(),
                    model.skills(),
                    model.saves(),
                    model.stamina(),
                    model.hp(),
                    model.resolve(),
                    0,
                    0,
                    Map.of(),
                    Map.of(),
                    List.of(),
                    Map.of(),
                    List.of(),
                    null);
            add(
                    WhatIf.Kind.ASSISTANT,
                    "One more assistant as able as " + model.name(),
                    game.withParty(Copy.with(game.party(), id, twin)),
                    joinedBy(id));
        }
    }

    private List<Ritualist> ablest(Predicate<String> among) {
        return ablest(among, MOST_TRIED);
    }

    private List<Ritualist> ablest(Predicate<String> among, int most) {
        return game.party().values().stream()
                .filter(who -> among.test(who.id()) && who.canAct())
                .sorted(Bench.ablestFirst(rite))
                .limit(most)
                .toList();
    }

    private BeginRitual joinedBy(String assistant) {
        return led(circle.leader(), Copy.with(circle.assistants(), assistant));
    }

    private BeginRitual led(String leader, List<String> assistants) {
        return new BeginRitual(
                rite.id(),
                rite.level(),
                leader,
                assistants,
                begin.variant(),
                begin.element(),
                begin.cr(),
                begin.optionalSteps(),
                begin.skill());
    }

    private void add(WhatIf.Kind kind, String text, Game changed, BeginRitual beginning) {
        if (beginning.check(changed).isEmpty()) {
            changes.add(new WhatIf<>(kind, text, changed, beginning));
        }
    }
}
