package dev.ritualist.systems.starwords.sheet;

import dev.ritualist.rules.Refusal;
import java.util.Optional;

/**
 * The GM's change to the chart for one spell, which counts once the player has agreed to its drawback.
 *
 * @param change what is added to the caster's row, so that the bargain grows with them
 */
public record Bargain(Power change, String drawback, boolean agreed) {
    public Optional<Refusal> check() {
        return change.check(-Power.MOST).or(() -> Refusal.badText(drawback, 300, "A drawback"));
    }
}
