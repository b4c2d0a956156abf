package dev.ritualist.systems.secondedition.casting;

import static java.util.Objects.requireNonNull;

import dev.ritualist.dice.Dice;
import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Terms;
import dev.ritualist.systems.secondedition.check.Ailment;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.effect.EffectMove;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.spell.Amount;
import dev.ritualist.systems.secondedition.spell.Form;
import dev.ritualist.systems.secondedition.spell.Portion;
import dev.ritualist.systems.secondedition.spell.Version;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An attack that a morph or a polymorph grants, which is magical. With no target it is only rolled. */
public record Strike(
        String actor,
        int effect,
        @Nullable String strike,
        @Nullable String target) implements EffectMove {
    public static Strike suggested(Game game, String actor, int effect) {
        String first = attacks(game.scene().existing(effect)).stream()
                .findFirst()
                .map(Form.Attack::name)
                .orElse(null);
        return new Strike(
                actor,
                effect,
                first,
                game.foes().stream().findFirst().map(Creature::id).orElse(null));
    }

    @Override
    public boolean suits(Game game, Effect each) {
        return each.targets().contains(actor) && !attacks(each).isEmpty();
    }

    @Override
    public String otherwise() {
        return "That gives them no Strike.";
    }

    @Override
    public void require(Game game) {
        Creature who = Acts.mayAct(game, actor, 1);
        attack(game);
        Require.that(!Health.is(game, who, Ailment.RESTRAINED), "cannot-act", who.name() + " is restrained.");
        Effects.requireMayHarm(game, actor);
        if (target != null) {
            game.member(target);
        }
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        Form.Attack attack = attack(game);
        Acts.spend(play, actor, 1);
        Version.Part part = new Version.Part(Amount.of(attack.formula()), attack.damage());
        String weapon = attack.name() + ", which is magical";
        if (target == null) {
            Deed.ROLLED_FOR.roll(play, actor, Dice.D20, modifiers(game), "a Strike with " + weapon);
            Defenses.damage(play, actor, part, strength(game));
        } else if (Defenses.finds(play, actor, game.member(target))) {
            Outcome outcome = Deed.STRUCK.check(play, attempt(game, target), game.name(target), weapon);
            if (outcome.passed()) {
                int damage = Defenses.damage(play, actor, part, strength(game));
                Health.damage(play, target, Portion.ofAttack(outcome).of(damage), Terms.optional(attack.type()));
            }
        }
        Acts.attacked(play, actor);
        Effects.afterHostility(play, actor);
        play.game().settle(play);
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        List<String> others = Copy.without(List.copyOf(game.party().keySet()), actor);
        List<Field> fields = new ArrayList<>(alternatives(game, sight));
        fields.add(Field.of(
                "strike",
                "With",
                Field.Kind.ONE,
                attacks(chosen(game)).stream()
                        .map(each -> new Field.Option(each.name(), each.words()))
                        .toList()));
        fields.add(Fields.optional("target", "At", "Nobody who is tracked", others, game::name));
        return Choice.of(this, label(game))
                .withDetail("1 action · " + Words.signed(Modifier.total(modifiers(game))) + " to hit · magical")
                .withFields(fields);
    }

    private static List<Form.Attack> attacks(Effect effect) {
        return effect.magic().form() == null ? List.of() : effect.magic().form().strikes();
    }

    private Form.Attack attack(Game game) {
        return Require.found(
                attacks(chosen(game)).stream()
                        .filter(each -> strike == null || each.name().equals(strike))
                        .findFirst(),
                "not-found",
                "That form has no such Strike.");
    }

    private Attempt attempt(Game game, String target) {
        return Defenses.against(game, actor, "Strike", modifiers(game), game.member(target));
    }

    private List<Modifier> modifiers(Game game) {
        return Defenses.withPenalty(
                game,
                actor,
                Tally.strike(game, game.member(actor), form(game)),
                attack(game).agile());
    }

    /** A form with an attack modifier of its own has its damage bonus in the formula. */
    private List<Modifier> strength(Game game) {
        return form(game).attack() == null
                ? List.of(
                        new Modifier("Strength", game.member(actor).attributes().strength()))
                : List.of();
    }

    private Form form(Game game) {
        return requireNonNull(chosen(game).magic().form());
    }
}
