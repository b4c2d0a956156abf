package dev.ritualist.systems.sf1e.bot;

import dev.ritualist.rules.Action;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Glance;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.round.Pass;
import dev.ritualist.systems.sf1e.view.CirclePart;
import dev.ritualist.systems.sf1e.view.Parts;
import dev.ritualist.systems.sf1e.view.RitualPart;
import dev.ritualist.systems.sf1e.view.ScriptPart;
import java.util.Optional;

/** The ritual under way as one character sees it, from their seat's view alone. */
record Standpoint(String me, Glance glance, RitualPart ritual) {
    static Optional<Standpoint> of(String me, Glance glance) {
        return glance.part(Parts.RITUAL, RitualPart.class)
                .filter(ritual -> ritual.status() == RitualPart.Status.CASTING)
                .map(ritual -> new Standpoint(me, glance, ritual));
    }

    Optional<Choice> may(Class<? extends Action> action) {
        return glance.choice(me, action);
    }

    Optional<Choice> when(boolean wise, Class<? extends Action> action) {
        return wise ? may(action) : Optional.empty();
    }

    /** Only someone whom the table is waiting for has any need to pass. */
    Optional<Choice> pass() {
        return when(ritual.undecided().contains(me), Pass.class);
    }

    /** A move that ends the round waits until the others have decided. If the leader holds it back, it is a pass. */
    Optional<Choice> last(Class<? extends Action> action) {
        return ritual.undecided().stream().allMatch(me::equals) ? may(action).or(this::pass) : Optional.empty();
    }

    CirclePart circle() {
        return glance.part(Parts.CIRCLE, CirclePart.class).orElseThrow();
    }

    ScriptPart script() {
        return glance.part(Parts.SCRIPT, ScriptPart.class).orElseThrow();
    }

    ScriptPart.ShownStep step() {
        return script().steps().get(ritual.step() - 1);
    }

    Ritualist sheet(String id) {
        return glance.part(Parts.character(id), Ritualist.class).orElseThrow();
    }

    /** Whether I could take the pending harm and stay on my feet. */
    boolean couldBearTheHarm() {
        return ritual.harm() != null
                && sheet(me).vitals().endurance() > ritual.harm().damage();
    }

    boolean leaderIsHarmed() {
        return ritual.harm() != null && ritual.harm().victim().equals(circle().leader());
    }
}
