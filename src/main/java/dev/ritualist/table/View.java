package dev.ritualist.table;

import dev.ritualist.rules.Manual;
import dev.ritualist.rules.Setting;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.forecast.Temperament;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One table's view. Each audience's parts start from nothing, hold only what it may see, and are worked out once, when
 * first asked for.
 */
public final class View {
    public record SessionPart(String name, String system, Map<String, Object> settings, boolean locked) {}

    public record SeatPart(
            String id,
            String name,
            String role,
            boolean bot,
            boolean hosted,
            @Nullable Temperament temperament,
            Seat.@Nullable Dice dice,
            List<String> characters) {}

    public record ProposalPart(String actor, String leader, String label) {}

    public record TimerPart(
            @Nullable Long deadline, @Nullable Boolean paused) {}

    public record Halted(String reason) {}

    private final Table table;
    private final Map<Sight, Map<String, Object>> shared = new HashMap<>(4);
    private final Map<String, Offers> offersBySeat = new HashMap<>();
    private final Map<String, Offers> offersByCharacter = new HashMap<>();
    private @Nullable Map<String, Object> common;

    public View(Table table) {
        this.table = table;
    }

    /** All of a seat's parts, in a map of the caller's own. */
    public Map<String, Object> whole(String seat) {
        Map<String, Object> parts = new LinkedHashMap<>(shared(seat));
        parts.putAll(own(seat));
        return parts;
    }

    /** The parts that all seats with this one's sight have in common. */
    public Map<String, Object> shared(String seat) {
        return shared.computeIfAbsent(table.sight(seat), sight -> {
            Game game = table.game();
            if (common == null) {
                common = common();
            }
            Map<String, Object> parts = new LinkedHashMap<>(common);
            parts.putAll(game.system().view(game.state(), sight));
            if (sight.gm()) {
                parts.put("tools", Offers.legal(table, game.system().tools(game.state())));
            }
            return parts;
        });
    }

    /** The parts that are one seat's own. */
    public Map<String, Object> own(String seat) {
        Map<String, Seating.Orders> orders = new LinkedHashMap<>(table.seating().orders());
        orders.keySet().removeIf(character -> !table.seating().mayActFor(seat, character));
        Map<String, Object> parts = new LinkedHashMap<>(4);
        parts.put("choices", offers(seat).choices());
        parts.put("barred", offers(seat).barred());
        parts.put("orders", orders);
        return parts;
    }

    public Offers offers(String seat) {
        // A character's offers differ between their player and the GM only in hidden DCs and reserved moves.
        boolean alike =
                table.sight(Seat.SPECTATOR).seesDcs() && !table.seating().anyReserves();
        return offersBySeat.computeIfAbsent(
                seat,
                unused -> Offers.to(
                        table,
                        seat,
                        character -> alike
                                ? offersByCharacter.computeIfAbsent(
                                        character, same -> Offers.of(table, seat, character))
                                : Offers.of(table, seat, character)));
    }

    /** The table's own parts, which hold no secret. */
    private Map<String, Object> common() {
        Map<String, Object> parts = new LinkedHashMap<>();
        parts.put("session", session(table));
        parts.put("seals", table.setup().seals());
        Set<String> characters = table.game().characters().keySet();
        for (Seat seat : table.seating().seats().values()) {
            parts.put("seat/" + seat.id(), seat(seat, table.seating(), characters));
        }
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
                seat.temperament(),
                seat.dice(),
                characters.stream().filter(id -> seating.owns(seat.id(), id)).toList());
    }
}
