package dev.ritualist.systems.secondedition.bot;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Glance;
import dev.ritualist.systems.secondedition.casting.CastSpell;
import dev.ritualist.systems.secondedition.casting.CompleteSpell;
import dev.ritualist.systems.secondedition.points.ChannelBond;
import dev.ritualist.systems.secondedition.points.Chant;
import dev.ritualist.systems.secondedition.points.HoldSpell;
import dev.ritualist.systems.secondedition.points.SorcererAbility;
import dev.ritualist.systems.secondedition.spell.Version;
import dev.ritualist.systems.secondedition.view.CasterPart;
import dev.ritualist.systems.secondedition.view.Parts;
import dev.ritualist.systems.secondedition.view.SceneParts;
import dev.ritualist.systems.secondedition.view.StatBlocks;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A bot's turn: see its open spell through, keep up what it sustains, heal the badly hurt, and then attack. */
final class Tactics {
    private Tactics() {}

    static Optional<Choice> turn(String me, Glance glance) {
        Optional<SceneParts.Manifestation> open = glance.part(Parts.manifestation(me), SceneParts.Manifestation.class);
        if (open.isPresent()) {
            return Bot.first(
                    me,
                    glance,
                    open.get().held()
                            ? List.of(CompleteSpell.class, ChannelBond.class, Chant.class)
                            : List.of(CompleteSpell.class, ChannelBond.class, Chant.class, HoldSpell.class));
        }
        return Bot.sustain(me, glance)
                .or(() -> glance.choice(me, SorcererAbility.HeatedBlood.class))
                .or(() -> glance.choices(me).stream()
                        .filter(choice -> worth(choice, glance) > 0)
                        .max(Comparator.comparingInt(choice -> worth(choice, glance))));
    }

    private static int worth(Choice choice, Glance glance) {
        if (!(choice.command() instanceof CastSpell cast)
                || cast.open()
                || cast.targets().isEmpty()) {
            return 0;
        }
        Optional<Version> version = glance.part(Parts.spell(cast.spell()), StatBlocks.SpellPart.class)
                .filter(part -> !part.spell().reaction())
                .map(part -> new Version(part.spell(), cast.variant(), part.rank()))
                .filter(found -> found.actions() > 0);
        String target = cast.targets().get(0);
        if (version.filter(Version::heals).isPresent() && isBadlyHurt(target, glance)) {
            return Integer.MAX_VALUE;
        }
        boolean foe = glance.part(Parts.target(target), SceneParts.Target.class).isPresent();
        int rank = requireNonNullElse(cast.rank(), requireNonNullElse(cast.points(), 0));
        return foe
                ? version.map(found -> found.damage().isEmpty()
                                ? 0
                                : 1 + rank * cast.targets().size())
                        .orElse(0)
                : 0;
    }

    private static boolean isBadlyHurt(String id, Glance glance) {
        return glance.part(Parts.caster(id), CasterPart.class)
                .filter(who -> 2 * who.hp().current() < who.hp().max())
                .isPresent();
    }
}
