package dev.ritualist.systems.sf1e.party;

import dev.ritualist.rules.Modifier;
import dev.ritualist.systems.sf1e.script.Skills;
import java.util.List;
import java.util.stream.Stream;

/** What conditions take off a roll. */
public final class Penalties {
    private Penalties() {}

    public static List<Modifier> on(String check, Vitals vitals) {

        Stream<Modifier> fear =
                worst(vitals, new Modifier(Conditions.FRIGHTENED, -2), new Modifier(Conditions.SHAKEN, -2));
        Stream<Modifier> sickness = worst(vitals, new Modifier(Conditions.SICKENED, -2));
        Stream<Modifier> weariness = Skills.restsOnStrengthOrDexterity(check)
                ? worst(vitals, new Modifier(Conditions.EXHAUSTED, -3), new Modifier(Conditions.FATIGUED, -1))
                : Stream.empty();
        return Stream.of(fear, sickness, weariness).flatMap(penalty -> penalty).toList();
    }

    /** The degrees of one affliction, given worst first, do not add together. */
    private static Stream<Modifier> worst(Vitals vitals, Modifier... degrees) {
        return Stream.of(degrees).filter(degree -> vitals.has(degree.name())).limit(1);
    }
}
