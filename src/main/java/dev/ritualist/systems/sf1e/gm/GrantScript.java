package dev.ritualist.systems.sf1e.gm;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Library;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.party.Knowledge;
import dev.ritualist.systems.sf1e.script.RitualLimits;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hands a character a ritual's script, or takes it away. What they have learned stays. */
public record GrantScript(
        String character, String ritual, @Nullable Integer level, boolean revoke) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Roster.has(game, character)
                .or(() -> Require.inLibrary(game, ritual))
                .or(() -> revoke
                        ? Refusal.unless(
                                game.character(character).knowledge(ritual).script() != null,
                                "not-now",
                                () -> game.name(character) + " does not hold that script.")
                        : Refusal.outside(
                                granted(game),
                                entry(game).lowest(),
                                RitualLimits.HIGHEST_LEVEL,
                                "The level of this script"));
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        Knowledge knowledge = new Knowledge(
                revoke ? null : granted(game),
                game.character(character).knowledge(ritual).learned());
        play.happen(
                new GmEvent.ScriptChangedHands(character, ritual, entry(game).name(), knowledge));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Hand over a script")
                .withFields(List.of(
                        Fields.character(game),
                        Library.field(game.library().entries()),
                        Field.of(
                                "level", "Level, if not the highest", Field.Kind.NUMBER, 1, RitualLimits.HIGHEST_LEVEL),
                        Field.of("revoke", "Take it away instead", Field.Kind.TOGGLE)));
    }

    private Library.Entry entry(Game game) {
        return game.library().find(ritual).orElseThrow();
    }

    private int granted(Game game) {
        return requireNonNullElse(level, entry(game).highest());
    }
}
