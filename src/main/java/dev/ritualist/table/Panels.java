package dev.ritualist.table;

import dev.ritualist.rules.Manual;
import dev.ritualist.rules.Panel;
import dev.ritualist.rules.Setting;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parts that are no one seat's own. Each audience's start from nothing, and hold only what it may see. */
final class Panels {
    private record Seats(Seating seating, List<String> characters) {}

    private Panels() {}

    /** Always as many, and of the same kinds in the same order. */
    static List<Panel> of(Table table, Moment moment) {
        Game game = table.game();
        Awaiting awaiting = Awaiting.of(table, moment.waiting());
        Pending.Held held = table.pending().held();
        Pace.Halt halt = table.pace().halt();
        List<Panel> panels = new ArrayList<>(16);
        panels.add(Panel.open(table.setup(), setup -> session(setup, game.manual())));
        panels.add(Panel.open(new Seats(table.seating(), moment.characters()), Panels::seats));
        panels.add(Panel.part("waiting", awaiting.isAnyone() ? awaiting : null));
        panels.add(Panel.part("roll", held == null ? null : held.asked()));
        panels.add(Panel.part("proposal", proposal(table)));
        panels.add(Panel.part("timer", timer(table.pace())));
        panels.add(Panel.part("halted", halt == null ? null : new View.Halted(halt.reason())));
        panels.addAll(game.system().panels(game.state()));
        return panels;
    }

    private static Map<String, Object> session(Setup setup, Manual<?> manual) {
        Map<String, Object> settings = new LinkedHashMap<>();
        for (Setting setting : HouseRules.of(manual)) {
            settings.put(setting.name(), setup.settings().value(setting));
        }
        Map<String, Object> parts = new LinkedHashMap<>(4);
        parts.put("session", new View.SessionPart(setup.name(), manual.id(), settings, setup.locked()));
        parts.put("seals", setup.seals());
        return parts;
    }

    private static Map<String, Object> seats(Seats all) {
        Map<String, Object> parts = new LinkedHashMap<>();
        for (Seat seat : all.seating.seats().values()) {
            parts.put(
                    "seat/" + seat.id(),
                    new View.SeatPart(
                            seat.id(),
                            seat.name(),
                            seat.isGm() ? "gm" : "player",
                            !seat.isPerson(),
                            seat.kind() == Seat.Kind.HOSTED_BOT,
                            seat.temperament(),
                            seat.dice(),
                            all.characters.stream()
                                    .filter(id -> all.seating.owns(seat.id(), id))
                                    .toList()));
        }
        return parts;
    }

    private static View.@Nullable ProposalPart proposal(Table table) {
        return table.pending()
                .openProposal(table.window())
                .map(asked -> new View.ProposalPart(asked.actor(), asked.leader(), asked.label()))
                .orElse(null);
    }

    private static View.@Nullable TimerPart timer(Pace pace) {
        return pace.pausedAt() == null
                ? pace.deadline().map(due -> new View.TimerPart(due, null)).orElse(null)
                : new View.TimerPart(null, true);
    }
}
