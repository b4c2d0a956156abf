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
    private @Nullable Map<String, Object> parts;
    private @Nullable Choices choices;

    SeatGlance(Table table, String seat) {
        this.table = table;
        this.seat = seat;
    }

    @Override
    public List<Choice> choices(String character) {
        if (choices == null) {
            choices = Offers.to(table, seat).choices();
        }
        return Choices.of(character, choices.list());
    }

    @Override
    public Settings settings() {
        return table.setup().settings();
    }

    @Override
    public <T> Optional<T> part(String name, Class<T> type) {
        if (parts == null) {
            parts = View.shared(table, table.sight(seat));
        }
        return Optional.ofNullable(parts.get(name)).map(type::cast);
    }
}
