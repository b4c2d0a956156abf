package dev.ritualist.protocol;

import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.Manual;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Setting;
import dev.ritualist.rules.Words;
import dev.ritualist.table.HouseRules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The game systems that this build plays, by id. */
public final class Systems {
    /** A system's manual as {@code GET /api/systems} gives it. */
    private record Described(
            String id,
            String name,
            List<Setting> settings,
            Map<String, String> glossary,
            List<Order> standingOrders,
            List<?> readyMade) {}

    private record Order(String name, String label) {}

    private final Map<String, GameSystem<?>> systems = new LinkedHashMap<>();
    private final Map<String, Codec> codecs = new ConcurrentHashMap<>();

    public Systems(List<GameSystem<?>> systems) {
        systems.forEach(system -> this.systems.put(system.id(), system));
    }

    public List<String> ids() {
        return List.copyOf(systems.keySet());
    }

    public GameSystem<?> system(String id) {
        GameSystem<?> system = systems.get(id);
        if (system == null) {
            throw new Refused(
                    "invalid",
                    "There is no game system " + Words.quote(id) + ". Choose " + Words.list(ids(), "or") + ".");
        }
        return system;
    }

    public Codec codec(String id) {
        return codecs.computeIfAbsent(id, unused -> new Codec(system(id)));
    }

    /** Every manual, as a JSON list. */
    public String manuals() {
        return systems.keySet().stream().map(this::manual).collect(Collectors.joining(",", "[", "]"));
    }

    private String manual(String id) {
        Codec codec = codec(id);
        Manual<?> manual = codec.system().manual();
        List<Order> orders = manual.standingOrders().stream()
                .map(order -> new Order(order.name(), order.label()))
                .toList();
        return codec.write(
                new Described(id, manual.name(), HouseRules.of(manual), manual.glossary(), orders, manual.readyMade()));
    }
}
