package dev.ritualist.protocol;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.Manual;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Setting;
import dev.ritualist.rules.Words;
import dev.ritualist.table.HouseRules;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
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

    private final List<String> ids;
    private final Function<String, GameSystem<?>> maker;
    private final Map<String, GameSystem<?>> systems = new ConcurrentHashMap<>();
    private final Map<String, Codec> codecs = new ConcurrentHashMap<>();

    public Systems(List<GameSystem<?>> systems) {
        this(
                Copy.each(systems, GameSystem::id),
                id -> Copy.first(systems, system -> system.id().equals(id)).orElseThrow());
    }

    /** Each is made when it is first wanted. */
    public Systems(List<String> ids, Function<String, GameSystem<?>> maker) {
        this.ids = ids;
        this.maker = maker;
    }

    public List<String> ids() {
        return ids;
    }

    public GameSystem<?> system(String id) {
        if (!ids.contains(id)) {
            throw new Refused(
                    "invalid",
                    "There is no game system " + Words.quote(id) + ". Choose " + Words.list(ids(), "or") + ".");
        }
        return systems.computeIfAbsent(id, maker);
    }

    public Codec codec(String id) {
        return codecs.computeIfAbsent(id, unused -> new Codec(system(id)));
    }

    /** Every manual, as a JSON list. */
    public String manuals() {
        return ids.stream().map(this::manual).collect(Collectors.joining(",", "[", "]"));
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
