package dev.ritualist.systems.sf1e.bot;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.GameTime;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Circle;
import dev.ritualist.systems.sf1e.game.Dcs;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Ledger;
import dev.ritualist.systems.sf1e.game.Library;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Progress;
import dev.ritualist.systems.sf1e.game.Rite;
import dev.ritualist.systems.sf1e.game.Round;
import dev.ritualist.systems.sf1e.party.Harm;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.party.Vitals;
import dev.ritualist.systems.sf1e.party.Wound;
import dev.ritualist.systems.sf1e.script.Assistants;
import dev.ritualist.systems.sf1e.script.Step;
import dev.ritualist.systems.sf1e.view.RitualPart;
import dev.ritualist.systems.sf1e.view.ScriptPart;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The game as far as one seat can tell it from the view. Where the DCs are hidden, it has the book's. */
final class Picture {
    private Picture() {}

    static Game of(Standpoint at) {
        RitualPart ritual = at.ritual();
        ScriptPart script = at.script();
        Map<String, Ritualist> party = new LinkedHashMap<>();
        Stream.concat(Stream.of(at.circle().leader()), at.circle().present().stream())
                .forEach(id -> party.put(id, at.sheet(id)));
        long clock =
                at.glance().part("clock", GameTime.Clock.class).orElseThrow().seconds();
        Casting casting = new Casting(
                rite(at, script),
                requireNonNullElse(script.dcs(), Dcs.at(script.level())),
                new Circle(at.circle().leader(), at.circle().present(), Map.of()),
                new Progress(ritual.step(), 0, 0, requireNonNullElse(ritual.pledges(), Map.of())),
                round(at),
                Ledger.opened(clock));
        Game game = Game.START
                .under(at.glance().settings())
                .at(clock)
                .withParty(party)
                .withLibrary(Library.PUBLISHED.waiving(script.id(), requireNonNullElse(ritual.waived(), List.of())))
                .withCasting(casting);
        String skill = ritual.skill();
        boolean settled = skill != null && (ritual.harmony() != null || !skill.equals(Attempts.declared(game)));
        return settled ? game.withRound(game.round().withSkill(requireNonNull(skill), ritual.harmony())) : game;
    }

    /** In the martyr window, whoever is not awaited and has not acted or passed must have been harmed. */
    private static Round round(Standpoint at) {
        RitualPart ritual = at.ritual();
        Harm harm = ritual.harm();
        Vitals spared = ritual.spared();
        Wound wound = harm == null || spared == null
                ? null
                : new Wound(harm, spared, at.sheet(harm.victim()).vitals());
        List<String> harmed = at.circle().present().stream()
                .filter(id ->
                        ritual.phase() == Phase.MARTYR && !ritual.undecided().contains(id))
                .toList();
        return new Round(
                ritual.round(), ritual.phase(), ritual.acted(), ritual.passed(), harmed, null, null, wound, null);
    }

    private static Rite rite(Standpoint at, ScriptPart script) {
        Assistants assistants = at.glance()
                .part("library/" + script.id(), Library.Entry.class)
                .map(entry -> entry.ritual().assistants())
                .orElse(Assistants.ANY);
        List<Step> steps = script.steps().stream().map(Picture::step).toList();
        return new Rite(
                script.id(),
                script.name(),
                script.level(),
                script.roundSeconds(),
                "",
                null,
                assistants,
                null,
                null,
                steps);
    }

    private static Step step(ScriptPart.ShownStep shown) {
        return new Step(
                shown.action(),
                new Step.Custom(shown.title(), shown.leaderOnly()),
                shown.checks(),
                shown.damage(),
                shown.damageType(),
                shown.conditions(),
                shown.onMiss(),
                new Step.Cost(requireNonNullElse(shown.resolve(), 0), shown.price() != null, shown.price(), null),
                null,
                shown.note(),
                shown.note() != null);
    }
}
