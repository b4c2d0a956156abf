package dev.ritualist.systems.sf1e.party;

import dev.ritualist.rules.Field;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Lexicon;
import dev.ritualist.systems.sf1e.script.Skills;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Starfinder's words for the GM's forms. */
public final class Wording {
    private static final List<String> DAMAGE_TYPES =
            List.of("acid", "cold", "electricity", "fire", "sonic", "bludgeoning", "piercing", "slashing");
    private static final List<String> BONUS_TYPES =
            List.of(Bonuses.CIRCUMSTANCE, "divine", "enhancement", "insight", "luck", "morale");
    private static final List<Field.Option> POOLS = List.of(
            new Field.Option("hp", "HP"),
            new Field.Option("stamina", "Stamina"),
            new Field.Option("resolve", "Resolve"),
            new Field.Option("tempHp", "Temporary HP"));
    private static final List<Field.Option> ROLLS = Stream.of(
                    List.of(
                            new Field.Option(Bonus.ALL, "skills and saves"),
                            new Field.Option(Bonuses.SKILLS, "skills"),
                            new Field.Option(Bonuses.SAVES, "saves")),
                    Fields.options(Skills.SAVES, Skills::title),
                    Fields.options(Skills.ALL, Skills::title))
            .flatMap(List::stream)
            .toList();

    private Wording() {}

    /** A modifier can also apply to any speciality of Profession that is on these characters' sheets. */
    public static Lexicon of(Collection<Ritualist> party) {
        Set<String> named = new TreeSet<>();
        Consumer<String> note = key -> {
            if (key.startsWith(Skills.PROFESSION) && !key.equals(Skills.PROFESSION)) {
                named.add(key);
            }
        };
        for (Ritualist who : party) {
            who.skills().keySet().forEach(note);
            who.modifiers().forEach(bonus -> note.accept(bonus.appliesTo()));
        }
        List<Field.Option> rolls = named.isEmpty()
                ? ROLLS
                : Stream.concat(ROLLS.stream(), Fields.options(named, Skills::title).stream())
                        .toList();
        return new Lexicon(Conditions.WITH_EFFECTS, DAMAGE_TYPES, POOLS, BONUS_TYPES, rolls);
    }
}
