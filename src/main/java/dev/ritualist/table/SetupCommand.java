package dev.ritualist.table;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Setting;
import dev.ritualist.rules.Words;
import java.util.List;
import java.util.Map;

/** The GM's say over the session itself. */
public sealed interface SetupCommand extends TableCommand {
    record RenameSession(String name) implements SetupCommand {
        @Override
        public void decide(Turn turn) {
            turn.requireGm();
            turn.happen(new SetupEvent.SessionRenamed(sessionName(name)));
        }
    }

    record ChangeSettings(Map<String, Object> settings) implements SetupCommand {
        @Override
        public void decide(Turn turn) {
            turn.requireGm();
            Table table = turn.table();
            // A held command must meet the same rules when it is played again.
            Refusal.enforce(Moves.awaitedRoll(table));
            List<Setting> known = HouseRules.of(table.game().manual());
            settings.forEach((name, value) -> {
                Setting setting = named(name, known);
                Refusal.enforce(setting.check(value));
                if (!table.setup().settings().value(setting).equals(value)) {
                    turn.happen(
                            new SetupEvent.SettingChanged(name, setting.field().label(), value));
                }
            });
            if (HouseRules.timerMillis(table.setup().settings())
                    != HouseRules.timerMillis(turn.table().setup().settings())) {
                Pacing.stopTimer(turn);
            }
        }

        private static Setting named(String name, List<Setting> known) {
            return known.stream()
                    .filter(setting -> setting.name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new Refused(
                            "invalid",
                            "There is no setting " + Words.quote(name) + ". This game has "
                                    + Words.list(
                                            known.stream().map(Setting::name).toList()) + "."));
        }
    }

    record LockTable(Boolean locked) implements SetupCommand {
        @Override
        public void decide(Turn turn) {
            turn.requireGm();
            turn.happen(new SetupEvent.TableLocked(locked));
        }
    }

    record ChangeInvite(boolean spectators) implements SetupCommand {
        @Override
        public void decide(Turn turn) {
            turn.requireGm();
            turn.happen(new SetupEvent.InviteChanged(
                    spectators, turn.table().setup().invite(spectators) + 1));
        }
    }

    static String sessionName(String name) {
        Refusal.enforce(Refusal.badText(name, 100, "A session's name"));
        return name.strip();
    }
}
