package dev.ritualist.table;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Glance;
import dev.ritualist.rules.Settings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A seat's view, for a policy that runs on the server. */
final class SeatGlance implements Glance {
    private final Table table;
    private final String seat;
    private final View view;
    private @Nullable Map<String, Object> shared;

    SeatGlance(Table table, String seat) {
        this.table = table;
        this.seat = seat;
        this.view = new View(table);
    }

    @Override
    public List<Choice> choices(String character) {
        return Choices.of(character, view.offers(seat).choices());
    }

    @Override
    public Player playerOf(String character) {
        return Player.valueOf(table.seating().playerOf(character).kind().name());
    }

    @Override
    public Settings settings() {
        return table.setup().settings();
    }

    @Override
    public <T> Optional<T> part(String name, Class<T> type) {
        if (shared == null) {
            shared = view.shared(seat);
        }
        return Optional.ofNullable(shared.get(name)).map(type::cast);
    }
}
