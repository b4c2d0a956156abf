package dev.ritualist.table;

import dev.ritualist.rules.Panel;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.forecast.Temperament;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One table's view. What is asked for is worked out once. */
public final class View {
    public static final String CHOICES = "choices";
    public static final String BARRED = "barred";
    public static final String TOOLS = "tools";
    public static final String ORDERS = "orders";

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
    private final Moment moment;
    private @Nullable List<Panel> panels;
    private @Nullable Menus<Offers> menus;

    public View(Table table) {
        this.table = table;
        this.moment = Moment.of(table);
    }

    /** All of a seat's parts, in a map of the caller's own. */
    public Map<String, Object> whole(String seat) {
        Map<String, Object> parts = shared(seat);
        parts.putAll(own(seat));
        if (seat.equals(Seat.GM)) {
            parts.put(TOOLS, Offers.all(menus().tools()).choices());
        }
        return parts;
    }

    /** The parts that all seats with this one's sight have in common. */
    public Map<String, Object> shared(String seat) {
        return Panel.parts(panels(), sight(seat));
    }

    /** The parts that are one seat's own. */
    public Map<String, Object> own(String seat) {
        Offers offers = offers(seat);
        Map<String, Object> parts = new LinkedHashMap<>(4);
        parts.put(CHOICES, new Choices(table.window(), offers.choices()));
        parts.put(BARRED, offers.barred());
        parts.put(ORDERS, table.seating().ordersFor(seat));
        return parts;
    }

    public List<Panel> panels() {
        if (panels == null) {
            panels = Panels.of(table, moment);
        }
        return panels;
    }

    public Offers offers(String seat) {
        return Offers.all(menus().of(seat));
    }

    /** What has not changed since the menus {@code before} is taken over from them. */
    public <T> Menus<T> menus(Menus.Form<T> form, @Nullable Menus<T> before) {
        return new Menus<>(table, moment, form, before);
    }

    public Sight sight(String seat) {
        return table.sight(seat);
    }

    private Menus<Offers> menus() {
        if (menus == null) {
            menus = menus((offers, window) -> offers, null);
        }
        return menus;
    }

    /** Adds the parts that differ to {@code changes}, with null for each that is gone. */
    public static void compare(
            Map<String, Object> before, Map<String, Object> after, Map<String, @Nullable Object> changes) {
        int kept = 0;
        for (Map.Entry<String, Object> part : after.entrySet()) {
            Object old = before.get(part.getKey());
            kept += old == null ? 0 : 1;
            if (!Objects.equals(part.getValue(), old)) {
                changes.put(part.getKey(), part.getValue());
            }
        }
        if (kept < before.size()) {
            before.keySet().stream().filter(name -> !after.containsKey(name)).forEach(name -> changes.put(name, null));
        }
    }
}
