package dev.ritualist.table;

import dev.ritualist.rules.Manual;
import dev.ritualist.rules.Setting;
import dev.ritualist.rules.Sight;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parts of the view. Each starts from nothing, and holds only what its audience may see. */
public final class View {
    public record SessionPart(String name, String system, Map<String, Object> settings, boolean locked) {}

    public record SeatPart(
            String id,
            String name,
            String role,
            boolean bot,
            boolean hosted,
            Seat.@Nullable Dice dice,
            List<String> characters) {}

    public record ProposalPart(String actor, String leader, String label) {}

    public record TimerPart(
            @Nullable Long deadline, @Nullable Boolean paused) {}

    public record Halted(String reason) {}

    private View() {}

    /** The parts that all seats with this sight have in common. */
    public static Map<String, Object> shared(Table table, Sight sight) {
        Game game = table.game();
        Map<String, Object> parts = new LinkedHashMap<>();
        parts.put("session", session(table));
        parts.put("seals", table.setup().seals());
        Set<String> characters = game.characters().keySet();
        for (Seat seat : table.seating().seats().values()) {
            parts.put("seat/" + seat.id(), seat(seat, table.seating(), characters));
        }
        parts.putAll(game.system().view(game.state(), sight));
        Awaiting awaiting = Awaiting.of(table);
        if (awaiting.isAnyone()) {
            parts.put("waiting", awaiting);
        }
        if (table.pending().held() != null) {
            parts.put("roll", table.pending().held().asked());
        }
        table.pending()
                .openProposal(table.window())
                .ifPresent(
                        asked -> parts.put("proposal", new ProposalPart(asked.actor(), asked.leader(), asked.label())));
        Pace pace = table.pace();
        pace.deadline().ifPresent(deadline -> parts.put("timer", new TimerPart(deadline, null)));
        if (pace.pausedAt() != null) {
            parts.put("timer", new TimerPart(null, true));
        }
        if (pace.halt() != null) {
            parts.put("halted", new Halted(pace.halt().reason()));
        }
        if (sight.gm()) {
            parts.put("tools", Offers.legal(table, game.system().tools(game.state())));
        }
        return parts;
    }

    /** The parts that are one seat's own. */
    public static Map<String, Object> own(Table table, String seat) {
        Offers offers = Offers.to(table, seat);
        Map<String, Seating.Orders> orders = new LinkedHashMap<>(table.seating().orders());
        orders.keySet().removeIf(character -> !table.seating().mayActFor(seat, character));
        Map<String, Object> parts = new LinkedHashMap<>();
        parts.put("choices", offers.choices());
        parts.put("barred", offers.barred());
        parts.put("orders", orders);
        return parts;
    }

    /** The parts that differ, with null for each that is gone. */
    public static Map<String, @Nullable Object> changes(Map<String, Object> before, Map<String, Object> after) {
        Map<String, @Nullable Object> changes = new LinkedHashMap<>();
        after.forEach((name, part) -> {
            if (!Objects.equals(part, before.get(name))) {
                changes.put(name, part);
            }
        });
        for (String name : before.keySet()) {
            if (!after.containsKey(name)) {
                changes.put(name, null);
            }
        }
        return changes;
    }

    private static SessionPart session(Table table) {
        Manual<?> manual = table.game().manual();
        Map<String, Object> settings = new LinkedHashMap<>();
        for (Setting setting : HouseRules.of(manual)) {
            settings.put(setting.name(), table.setup().settings().value(setting));
        }
        return new SessionPart(
                table.setup().name(), manual.id(), settings, table.setup().locked());
    }

    private static SeatPart seat(Seat seat, Seating seating, Set<String> characters) {
        return new SeatPart(
                seat.id(),
                seat.name(),
                seat.isGm() ? "gm" : "player",
                !seat.isPerson(),
                seat.kind() == Seat.Kind.HOSTED_BOT,
                seat.dice(),
                characters.stream().filter(id -> seating.owns(seat.id(), id)).toList());
    }
}
