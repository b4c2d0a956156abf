package dev.ritualist.systems.shadowdark.cast;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.Require;
import java.util.List;
import java.util.Optional;

/** The GM ends a spell that is in effect. */
public record EndSpell(int casting) implements Command<Game> {
    static Field field(Game game) {
        return Field.of(
                "casting",
                "Spell",
                Field.Kind.ONE,
                game.castings().stream()
                        .map(cast -> new Field.Option(
                                cast.id(),
                                game.name(cast.caster()) + "'s " + cast.spell().name()))
                        .toList());
    }

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.casting(game, casting);
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new CastEvent.SpellEnded(play.game().casting(casting).orElseThrow()));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "End a spell").withFields(List.of(field(game)));
    }
}
