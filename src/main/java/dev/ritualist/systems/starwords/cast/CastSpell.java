package dev.ritualist.systems.starwords.cast;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Ruling;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.starwords.game.Cast;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.game.Require;
import dev.ritualist.systems.starwords.sheet.Adventurer;
import dev.ritualist.systems.starwords.sheet.Effect;
import dev.ritualist.systems.starwords.sheet.Measure;
import dev.ritualist.systems.starwords.sheet.Points;
import dev.ritualist.systems.starwords.sheet.Spell;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Declares a spell, and what it is to do. It is rolled when the Bout, Round or Turn ends. */
public record CastSpell(
        String actor,
        String spell,
        @Nullable String target,
        boolean damage,
        @OrEmpty List<String> statuses,
        @Nullable Measure lasts)
        implements Command<Game> {
    /** As it was last cast. */
    public static CastSpell suggested(Adventurer who, Spell spell) {
        Effect usual = requireNonNullElse(spell.effect(), Effect.DAMAGE).cutTo(spell.power(who.level()));
        return new CastSpell(who.id(), spell.id(), null, usual.damage(), usual.statuses(), usual.lasts());
    }

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.spell(game, actor, spell)
                .or(() -> game.member(actor).unableToCast())
                .or(() -> Require.action(game, actor))
                .or(() -> Require.picked(game, actor))
                .or(() -> Refusal.longText(target, 80, "A target"))
                .or(() -> effect().check())
                .or(() -> effect().within(declared(game).power()));
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new CastEvent.SpellDeclared(
                declared(play.game()), play.game().moment().measure()));
    }

    @Override
    public String label(Game game) {
        return "Cast " + game.member(actor).spell(spell).map(Spell::name).orElse("a spell");
    }

    /** It has no {@code chance}, since the roll comes later, against a target that the GM may yet set. */
    @Override
    public Choice offer(Game game, Sight sight) {
        Cast cast = declared(game);
        Attempt attempt = Casts.attempt(game.member(actor), cast);
        List<String> known = Stream.concat(statuses.stream(), Game.LEXICON.conditions().stream())
                .distinct()
                .toList();
        return attempt.offer(this, label(game), sight)
                .withChance(null)
                .withStakes((game.scrollSpentOnSuccess()
                                ? "The spell is gone for good, whether or not it works."
                                : "A miss loses the spell for good.")
                        + (cast.drawback() == null ? "" : " The drawback: " + cast.drawback()))
                .withFields(List.of(
                        Field.of(
                                "target",
                                "At whom or what",
                                Field.Kind.TEXT,
                                Fields.options(Roster.names(game).values(), name -> name)),
                        Field.of("damage", "It deals " + cast.power().dice() + "d12 damage", Field.Kind.TOGGLE),
                        Field.of(
                                "statuses",
                                "Status effects, up to " + cast.power().statuses(),
                                Field.Kind.MANY,
                                Fields.options(known, Words::title)),
                        Fields.optional(
                                "lasts",
                                "It lasts",
                                "As long as its status effects can",
                                measures(game),
                                measure -> measure.count(cast.power().lasting(measure)))));
    }

    private List<Measure> measures(Game game) {
        Measure play = game.moment().measure();
        return play == Measure.BOUT ? List.of(Measure.values()) : List.of(Measure.BOUT, play);
    }

    private Effect effect() {
        return new Effect(damage, statuses.stream().map(String::strip).toList(), lasts);
    }

    private Cast declared(Game game) {
        Adventurer who = game.member(actor);
        Spell held = who.spell(spell).orElseThrow();
        return new Cast(
                actor,
                spell,
                held.name(),
                requireNonNullElse(Words.optional(target), "the target"),
                effect(),
                held.power(who.level()),
                held.drawback(),
                Ruling.NONE,
                Points.HEALTH,
                false);
    }
}
