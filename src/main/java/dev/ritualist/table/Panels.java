package dev.ritualist.table;

import dev.ritualist.rules.Manual;
import dev.ritualist.rules.Panel;
import dev.ritualist.rules.Setting;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The parts that are no one seat's own. Each audience's start from nothing, and hold only what it may see. */
final class Panels {
    private record Seats(Seating seating, List<String> characters) {}

    private Panels() {}

    /** Always as many, in the same order. */
    static List<Panel> of(Table table, Moment moment) {
        Game game = table.game();
        List<Panel> panels = new ArrayList<>(12);
        panels.add(Panel.open(table.setup(), setup -> session(setup, game.manual())));
        panels.add(Panel.open(new Seats(table.seating(), moment.characters()), Panels::seats));
        panels.add(Panel.open(
                Awaiting.of(table, moment.waiting()),
                awaiting -> awaiting.isAnyone() ? Map.of("waiting", awaiting) : Map.of()));
        panels.add(Panel.open(holdUps(table), parts -> parts));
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

    private static Map<String, Object> holdUps(Table table) {
        Map<String, Object> parts = new LinkedHashMap<>(4);
        if (table.pending().held() != null) {
            parts.put("roll", table.pending().held().asked());
        }
        table.pending()
                .openProposal(table.window())
                .ifPresent(asked ->
                        parts.put("proposal", new View.ProposalPart(asked.actor(), asked.leader(), asked.label())));
        Pace pace = table.pace();
        pace.deadline().ifPresent(deadline -> parts.put("timer", new View.TimerPart(deadline, null)));
        if (pace.pausedAt() != null) {
            parts.put("timer", new View.TimerPart(null, true));
        }
        if (pace.halt() != null) {
            parts.put("halted", new View.Halted(pace.halt().reason()));
        }
        return parts;
    }
}
