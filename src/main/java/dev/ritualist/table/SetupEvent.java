package dev.ritualist.table;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Settings;
import java.util.Map;

/** What happens to the session itself. */
public sealed interface SetupEvent extends TableEvent {
    record SessionOpened(String name) implements SetupEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(table.setup().named(name))
                    .with(table.seating().with(new Seat(Seat.GM, "GM", Seat.Kind.PERSON, null, 0, null)))
                    .with(table.game().configured(table.setup().settings()));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of("The GM opens " + name + ".");
        }
    }

    record SessionRenamed(String name) implements SetupEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(table.setup().named(name));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of("The session is now called " + name + ".");
        }
    }

    record SettingChanged(String name, String label, Object value) implements SetupEvent {
        @Override
        public Table evolve(Table table) {
            Settings settings = table.setup().settings().with(Map.of(name, value));
            return table.with(table.setup().with(settings)).with(table.game().configured(settings));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of("House rule: " + label + " is now " + words() + ".");
        }

        private String words() {
            if (value instanceof Number seconds && name.equals(HouseRules.TIMER.name())) {
                return seconds.longValue() == 0 ? "off" : GameTime.words(seconds.longValue());
            }
            return value instanceof Boolean on ? (on ? "on" : "off") : value.toString();
        }
    }

    record TableLocked(boolean locked) implements SetupEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(table.setup().withLock(locked));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(locked ? "The GM locks the table." : "The GM unlocks the table.");
        }
    }

    record InviteChanged(boolean spectators, int edition) implements SetupEvent {
        @Override
        public Table evolve(Table table) {
            return table.with(table.setup().withInvite(spectators, edition));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of("The GM changes the " + (spectators ? "spectators'" : "players'") + " invite.");
        }
    }
}
