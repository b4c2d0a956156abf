package dev.ritualist.systems.starwords.cast;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Edge;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Ruling;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.starwords.game.Cast;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.game.Require;
import dev.ritualist.systems.starwords.sheet.Points;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The GM's word on a declared spell, in place of any earlier one. */
public record RuleOnCast(
        String character,
        @Nullable Integer dc,
        @Nullable Edge edge,
        @Nullable Outcome result,
        @Nullable Points hits,
        boolean keepSpell)
        implements Command<Game> {
    private static final List<Field> FIELDS = List.of(
            Field.of(
                    "dc",
                    "Target number (13 is normal; 14, 15, 16, 17 and 19 are harder)",
                    Field.Kind.NUMBER,
                    0,
                    Ruling.HIGHEST_DC),
            Fields.one("hits", "Damage comes off", List.of(Points.values()), Points::title),
            Fields.EDGE,
            Fields.optional(
                    "result", "Result", "As the die falls", List.of(Outcome.SUCCESS, Outcome.FAILURE), Outcome::words),
            Field.of("keepSpell", "They keep the spell whatever happens", Field.Kind.TOGGLE));

    /** As things stand. */
    public static RuleOnCast suggested(Cast cast) {
        return new RuleOnCast(
                cast.caster(), cast.dc(), cast.ruling().edge(), cast.ruling().result(), cast.hits(), cast.keepSpell());
    }

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.casting(game, character).or(() -> new Ruling(dc, edge, result).check());
    }

    @Override
    public void play(Play<Game> play) {
        Cast cast = play.game().cast(character).orElseThrow();
        play.happen(new CastEvent.CastRuledOn(
                cast.ruled(new Ruling(dc, edge, result), requireNonNullElse(hits, Points.HEALTH), keepSpell)));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Rule on " + game.name(character) + "'s spell")
                .withDetail(game.cast(character).orElseThrow().name())
                .withFields(FIELDS);
    }
}
