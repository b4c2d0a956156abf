package dev.ritualist.table;

import dev.ritualist.rules.Action;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.forecast.Advice;
import dev.ritualist.rules.forecast.Forecast;
import dev.ritualist.rules.forecast.Forecaster;
import dev.ritualist.rules.forecast.Temperament;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one seat may learn of a ritual's future. It is slow work, changes nothing, and uses none of the dice. */
public record Counsel(Table table, String seat) {
    /** {@code window} is the one that the advice is for. */
    public record Advised(long window, @Nullable Choice choice, String why) {}

    /** All of the table that a forecast depends on. It is quick to tell two apart, or to see that nothing has changed. */
    public Object basis(boolean ofABeginning) {
        Sight sight = table.sight(seat);
        return List.of(ofABeginning && sight.gm(), sight.seesDcs(), table.game().state());
    }

    public Forecast forecast(@Nullable Action begin, Temperament temperament, boolean withHelp) {
        Sight sight = table.sight(seat);
        Forecaster<Object> forecaster = forecaster();
        if (!sight.seesDcs()) {
            throw new Refused("forbidden", "The GM has hidden the DCs, so only the GM can see a forecast.");
        }
        if (begin != null && !(begin instanceof Command)) {
            throw Forecaster.notABeginning();
        }
        Command<Object> command = begin == null ? null : Game.command(begin);
        Object game = table.game().state();
        return withHelp
                ? forecaster.withHelp(game, command, sight, temperament)
                : forecaster.forecast(game, command, sight, temperament);
    }

    public Advised advice(String character, Temperament temperament) {
        Forecaster<Object> forecaster = forecaster();
        if (!table.game().characters().containsKey(character)) {
            throw new Refused("not-found", "There is no character " + Words.quote(character) + ".");
        }
        if (!table.seating().mayActFor(seat, character)) {
            throw new Refused("forbidden", "Advice is for your own characters.");
        }
        Advice advice = forecaster.advise(
                table.game().state(), table.sight(seat), character, new SeatGlance(table, seat), temperament);
        return new Advised(table.window(), advice.choice(), advice.why());
    }

    private Forecaster<Object> forecaster() {
        return table.game()
                .system()
                .forecaster()
                .orElseThrow(
                        () -> new Refused("not-found", table.game().manual().name() + " has no rituals to forecast."));
    }
}
