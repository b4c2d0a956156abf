package dev.ritualist.systems.starwords.roller;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.starwords.game.Draw;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.game.Require;
import dev.ritualist.systems.starwords.sheet.Adventurer;
import dev.ritualist.systems.starwords.sheet.Signs;
import dev.ritualist.systems.starwords.words.Source;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Rolls a new spell onto a scroll or symbol. With a {@code sign}, the first word comes from that birth sign. */
public record RollSpell(String actor, @Nullable Source sign) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.free(game, actor)
                .or(() -> game.openDraw().flatMap(draw -> Require.picked(game, draw.actor())))
                .or(() -> Refusal.unless(
                        sign == null || signs(game).contains(sign),
                        "not-birth-sign",
                        () -> "That is not one of " + game.name(actor) + "'s birth signs."))
                .or(() -> Refusal.unless(
                        game.member(actor).spells().size() < Adventurer.MOST_SPELLS,
                        "full",
                        () -> game.name(actor) + " can carry no more spells."));
    }

    @Override
    public void play(Play<Game> play) {
        Draw last = play.game().draw();
        play.happen(new RollerEvent.DrawBegan(new Draw(last == null ? 1 : last.number() + 1, actor, List.of())));
        if (sign == null) {
            Draws.rollSource(play);
        } else {
            Draws.rollWord(play, sign);
        }
    }

    @Override
    public String label(Game game) {
        return "Roll a spell";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        Field from = Fields.optional(
                "sign",
                "The first word comes from",
                "A source rolled on the d10",
                signs(game),
                source -> Draws.title(game, source));
        return Choice.of(this, label(game))
                .withDetail("Two words from the sky")
                .withFields(signs(game).isEmpty() ? List.of() : List.of(from));
    }

    private List<Source> signs(Game game) {
        Signs signs = game.member(actor).signs();
        return signs == null ? List.of() : signs.all();
    }
}
