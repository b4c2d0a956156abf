package dev.ritualist.systems.secondedition.casting;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.secondedition.check.Ailment;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.encounter.Minions;
import dev.ritualist.systems.secondedition.game.Aim;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.spell.Spell;
import dev.ritualist.systems.secondedition.spell.Targets;
import dev.ritualist.systems.secondedition.spell.Version;
import dev.ritualist.systems.secondedition.spell.WallPath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Whom and what a spell can be aimed at. Range and line of effect are the GM's word. */
public final class Aiming {
    private Aiming() {}

    public static void require(Game game, Cast cast, Aim aim) {
        Version version = cast.version();
        Spell spell = cast.spell();
        Require.distinct(aim.targets(), "A target");
        Require.within(
                requireNonNullElse(aim.words(), "").length(),
                0,
                spell.has("summon") ? 60 : 300,
                "The length of the words");
        if (spell.has("shaped")) {
            aim.said().ifPresent(WallPath::squares);
        }
        Require.that(
                !spell.has("polymorph")
                        || game.characters().stream()
                                .noneMatch(who ->
                                        who.name().equalsIgnoreCase(aim.said().orElse(""))),
                "bad-target",
                "A polymorph gives a generic form, never one individual's.");
        boolean onlySelf = version.isPersonal() && aim.targets().equals(List.of(cast.caster()));
        Require.that(
                onlySelf || aim.targets().size() <= version.mostTargets(),
                "bad-target",
                () -> spell.name() + " takes "
                        + (version.mostTargets() == 0
                                ? "no target"
                                : "at most " + Words.count(version.mostTargets(), "target"))
                        + ".");
        for (String id : aim.targets()) {
            Creature target = game.member(id);
            Require.that(!refuses(cast, target), "unwilling", () -> target.name() + " is not willing.");
        }
        if (isHostile(game, cast, aim.targets())) {
            Effects.requireMayHarm(game, cast.caster());
        }
        if (aim.effect() != null) {
            Effect effect = game.scene().existing(aim.effect());
            Require.that(canCounteract(spell, effect), "bad-target", spell.name() + " cannot counteract that.");
        }
        if (version.duration() != null) {
            Effects.requireRoom(game);
        }
        if (spell.has("summon")) {
            Minions.requireRoom(game, cast.caster());
        }
    }

    public static Aim suggested(Game game, Cast cast) {
        Version version = cast.version();
        boolean foe = !game.isOurs(cast.caster());
        List<Creature> valid = Copy.where(
                likely(game, cast, version, foe), who -> isValid(game, version.targets(), who) && !refuses(cast, who));
        List<String> targets = Copy.each(valid.subList(0, Math.min(valid.size(), version.mostTargets())), Creature::id);
        List<Effect> effects = cast.spell().counteracts() ? counteractable(game, cast.spell()) : List.of();
        Optional<Effect> unwanted = Copy.first(effects, effect -> game.isOurs(effect.caster()) == foe)
                .or(() -> Copy.first(effects, any -> true));
        return new Aim(targets, unwanted.map(Effect::id).orElse(null), null);
    }

    /** The other side for what harms, and otherwise the caster and then their friends, with the most hurt first if it heals. */
    private static List<Creature> likely(Game game, Cast cast, Version version, boolean foe) {
        if (version.harms(false)) {
            return Copy.where(
                    foe ? game.characters() : game.foes(),
                    who -> !Health.isDown(game, who) && version.harms(who.isUndead()));
        }
        if (version.targets() == null && !version.heals()) {
            return List.of();
        }
        List<Creature> friends = new ArrayList<>(List.of(game.member(cast.caster())));
        friends.addAll(Copy.where(
                foe ? game.foes() : game.characters(), who -> !who.id().equals(cast.caster())));
        friends.removeIf(who -> version.harms(who.isUndead()));
        if (version.heals()) {
            friends.sort(
                    Comparator.comparingInt(who -> who.hp().current() - who.hp().max()));
        }
        return friends;
    }

    public static List<Field> fields(Game game, Cast cast, Sight sight) {
        Version version = cast.version();
        Spell spell = cast.spell();
        List<Field> fields = new ArrayList<>();
        if (version.mostTargets() > 0) {
            String label = version.area() != null ? "In the area" : version.mostTargets() == 1 ? "Target" : "Targets";
            fields.add(new Field(
                    "targets",
                    label,
                    Field.Kind.MANY,
                    Fields.options(game.party().keySet(), game::name),
                    0L,
                    (long) Math.min(version.mostTargets(), game.party().size())));
        }
        List<Effect> effects = counteractable(game, spell);
        if (!effects.isEmpty()) {
            fields.add(Effects.optional("effect", "Counteract", "Nothing", effects, game, sight));
        }
        wordsFor(spell).ifPresent(label -> fields.add(Field.of("words", label, Field.Kind.TEXT)));
        return fields;
    }

    /** A willing target can change their answer at any time. */
    public static boolean staysValid(Game game, Effect effect, Creature target) {
        Targets rule = effect.magic().targets();
        return isValid(game, rule, target) && !isUnwilling(rule, effect.caster(), target);
    }

    /** Only a spell for the dead affects them. */
    static boolean isValid(Game game, @Nullable Targets rule, Creature target) {
        String only = rule == null ? null : rule.only();
        boolean dead = Health.is(game, target, Ailment.DEAD);
        if (only == null) {
            return !dead;
        }
        return switch (only) {
            case Ailment.DEAD -> dead;
            case "living" -> !dead && !target.isUndead();
            default -> !dead && target.traits().contains(only);
        };
    }

    static boolean isHostile(Game game, Cast cast, List<String> targets) {
        return Copy.first(
                        targets,
                        id -> !id.equals(cast.caster())
                                && cast.version().harms(game.member(id).isUndead()))
                .isPresent();
    }

    private static boolean refuses(Cast cast, Creature target) {
        return target.unwilling()
                && isUnwilling(cast.version().targets(), cast.caster(), target)
                && !cast.version().harms(target.isUndead());
    }

    private static boolean isUnwilling(@Nullable Targets rule, String caster, Creature target) {
        return rule != null
                && rule.willing()
                && target.unwilling()
                && !target.id().equals(caster);
    }

    private static Optional<String> wordsFor(Spell spell) {
        if (spell.has("shaped")) {
            return Optional.of("Its path in squares, such as 3 north, 2 east");
        }
        if (spell.has("polymorph")) {
            return Optional.of("What kind of creature");
        }
        if (spell.watches()) {
            return Optional.of("Trigger");
        }
        return Optional.of("Of what").filter(label -> spell.has("summon") || spell.disbelief());
    }

    private static List<Effect> counteractable(Game game, Spell spell) {
        return Copy.where(game.scene().effects(), effect -> canCounteract(spell, effect));
    }

    private static boolean canCounteract(Spell spell, Effect effect) {
        return effect.magic().rank() > 0
                && (spell.counteracts()
                        || (spell.has("light") && effect.has("darkness"))
                        || (spell.has("darkness") && effect.has("light")));
    }
}
