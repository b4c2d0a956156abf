package dev.ritualist.systems.secondedition.casting;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.dice.Dice;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.world.Terms;
import dev.ritualist.systems.secondedition.check.Attribute;
import dev.ritualist.systems.secondedition.check.Jargon;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Aim;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.News;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.spell.Damage;
import dev.ritualist.systems.secondedition.spell.Outcomes;
import dev.ritualist.systems.secondedition.spell.Portion;
import dev.ritualist.systems.secondedition.spell.Spell;
import dev.ritualist.systems.secondedition.spell.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A spell taking effect. */
public final class Resolution {
    private final Play<Game> play;
    private final Cast cast;
    private final Spell spell;
    private final Version version;
    private final List<Version.Part> parts;
    /** Each part is rolled once for all targets, when it is first needed. */
    private final Map<Integer, Integer> rolled = new HashMap<>();

    private Resolution(Play<Game> play, Cast cast) {
        this.play = play;
        this.cast = cast;
        spell = cast.spell();
        version = cast.version();
        parts = version.damage();
    }

    public static void of(Play<Game> play, Cast cast, Aim aim) {
        new Resolution(play, cast).resolve(aim);
        play.game().settle(play);
    }

    private void resolve(Aim aim) {
        List<String> targets = version.isPersonal()
                ? List.of(cast.caster())
                : aim.targets().stream().limit(version.mostTargets()).toList();
        boolean hostile = Aiming.isHostile(play.game(), cast, targets);
        announce(targets);
        Optional<Effect> rival = play.game().scene().effect(aim.effect());
        if (rival.isPresent() && !Counteracting.beats(play, cast, rival.get())) {
            return;
        }
        rival.ifPresent(effect -> Effects.end(play, effect));
        if (targets.isEmpty() && spell.isAttack()) {
            Deed.ROLLED_FOR.roll(play, cast.caster(), Dice.D20, Defenses.attack(play.game(), cast), "a spell attack");
        }
        if (targets.isEmpty() || !spell.isAttack()) {
            IntStream.range(0, parts.size()).forEach(this::total);
        }
        List<String> affected = new ArrayList<>();
        for (String target : targets) {
            if (play.game().party().containsKey(target) && affects(play.game().member(target))) {
                affected.add(target);
            }
        }
        if (spell.isAttack()) {
            Acts.attacked(play, cast.caster());
        }
        if (hostile) {
            Effects.afterHostility(play, cast.caster());
        }
        if (targets.isEmpty() || !affected.isEmpty() || version.area() != null) {
            Aftermath.linger(play, cast, aim, affected);
        }
    }

    private void announce(List<String> targets) {
        play.happen(new News.SpellCast(
                cast.caster(),
                spell.name(),
                cast.rank(),
                cast.source().tradition(),
                targets,
                cast.known(),
                cast.isSubtle()));
        Stream.concat(Spellshape.words(cast).stream(), version.notes().stream()).forEach(this::note);
    }

    /** Plays it out on one target, and says whether what lasts of it takes hold. */
    private boolean affects(Creature target) {
        if (!Aiming.isValid(play.game(), version.targets(), target)) {
            Deed.UNAFFECTED.tell(play, target.id());
            return false;
        }
        if (version.area() == null && !Defenses.finds(play, cast.caster(), target)) {
            return false;
        }
        if ((spell.has("morph") || spell.has("polymorph"))
                && !Counteracting.makesRoomForForm(play, cast, target.id())) {
            return false;
        }
        boolean harms = version.harms(target.isUndead());
        Outcome attack = harms && spell.isAttack() ? Defenses.attack(play, cast, target) : null;
        boolean hit = attack == null || attack.passed();
        Outcome save = harms && hit
                ? spell.save()
                        .map(key -> Defenses.save(play, cast, target, key))
                        .orElse(null)
                : null;
        Optional<Outcomes.Result> result = Optional.ofNullable(spell.save().isPresent() ? save : attack)
                .flatMap(outcome -> Optional.ofNullable(spell.outcomes()).flatMap(all -> all.of(outcome)));
        if (!harms) {
            Health.heal(
                    play,
                    target.id(),
                    IntStream.range(0, parts.size()).map(this::total).sum());
        } else if (save != null) {
            damage(
                    target,
                    spell.basic()
                            ? Portion.ofBasicSave(save)
                            : result.map(Outcomes.Result::damage).orElse(Portion.NONE));
        } else if (hit) {
            damage(target, attack == null ? Portion.FULL : Portion.ofAttack(attack));
        }
        result.ifPresent(entry -> {
            if (entry.text() != null && cast.known()) {
                Deed.NOTED.tell(play, target.id(), entry.text());
            }
            Aftermath.afflict(play, cast, target.id(), entry.conditions());
        });
        return hit && (save == null || !save.passed());
    }

    /** Parts of one type are added up before they are halved or resisted. */
    private void damage(Creature target, Portion portion) {
        Map<String, Integer> byType = new LinkedHashMap<>();
        for (int part = 0; part < parts.size(); part++) {
            Damage damage = parts.get(part).of();
            if (damage.harms(target.isUndead())) {
                byType.merge(requireNonNullElse(Terms.optional(damage.type()), ""), total(part), Integer::sum);
            }
        }
        byType.forEach((type, amount) -> {
            if (portion.of(amount) > 0) {
                Health.damage(play, target.id(), portion.of(amount), Terms.optional(type));
            }
        });
    }

    private int total(int index) {
        return rolled.computeIfAbsent(index, unrolled -> roll(parts.get(index)));
    }

    private int roll(Version.Part part) {
        Attribute attribute = cast.source().castingAttribute();
        int modifier = part.of().addsAttribute()
                ? play.game().member(cast.caster()).attributes().of(attribute)
                : 0;
        return Defenses.damage(play, cast.caster(), part, List.of(new Modifier(Jargon.title(attribute), modifier)));
    }

    private void note(String text) {
        if (cast.known()) {
            Deed.NOTED.tell(play, null, spell.name(), text);
        }
    }
}
