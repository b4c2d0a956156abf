package dev.ritualist.systems.sf1e.party;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Modifier;
import dev.ritualist.systems.sf1e.script.Skills;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What conditions take off a roll. */
public final class Penalties {
    private static final List<Modifier> FEAR =
            List.of(new Modifier(Conditions.FRIGHTENED, -2), new Modifier(Conditions.SHAKEN, -2));
    private static final List<Modifier> SICKNESS = List.of(new Modifier(Conditions.SICKENED, -2));
    private static final List<Modifier> WEARINESS =
            List.of(new Modifier(Conditions.EXHAUSTED, -3), new Modifier(Conditions.FATIGUED, -1));

    private Penalties() {}

    public static List<Modifier> on(String check, Vitals vitals) {

        List<Modifier> penalties = new ArrayList<>();
        worst(vitals, FEAR).ifPresent(penalties::add);
        worst(vitals, SICKNESS).ifPresent(penalties::add);
        if (Skills.restsOnStrengthOrDexterity(check)) {
            worst(vitals, WEARINESS).ifPresent(penalties::add);
        }
        return penalties;
    }

    /** The degrees of one affliction, given worst first, do not add together. */
    private static Optional<Modifier> worst(Vitals vitals, List<Modifier> degrees) {
        return Copy.first(degrees, degree -> vitals.has(degree.name()));
    }
}
