package dev.ritualist.systems.shadowdark.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.shadowdark.cast.CastEvent;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.Require;
import dev.ritualist.systems.shadowdark.spell.Lock;
import dev.ritualist.systems.shadowdark.spell.Spell;
import java.util.List;
import java.util.Optional;

/** Gives a spell back or takes it away, as for an offence against a god that no die caused. */
public record SetSpell(String character, String spell, State state) implements Command<Game> {
    public enum State {
        READY,
        LOST_UNTIL_REST,
        REVOKED,
        LOST_FOR_GOOD
    }

    private static final Field STATE = Field.of(
            "state",
            "It is",
            Field.Kind.ONE,
            List.of(
                    new Field.Option(State.READY, "Ready"),
                    new Field.Option(State.LOST_UNTIL_REST, "Lost until a rest"),
                    new Field.Option(State.REVOKED, "Revoked until penance and a rest"),
                    new Field.Option(State.LOST_FOR_GOOD, "Lost for good")));

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.spell(game, character, spell);
    }

    @Override
    public void play(Play<Game> play) {
        Spell held = play.game().member(character).spell(spell).orElseThrow();
        play.happen(new CastEvent.SpellLocked(
                character,
                held.withLock(
                        switch (state) {
                            case READY -> null;
                            case LOST_UNTIL_REST -> Lock.UNTIL_REST;
                            case REVOKED -> Lock.revoked(held.tier());
                            case LOST_FOR_GOOD -> Lock.FOR_GOOD;
                        })));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Restore or take a spell").withFields(fields(game));
    }

    @Override
    public Preview preview(Game game, Sight sight) {
        return game.party().containsKey(character) ? new Preview(List.of(), fields(game), null) : Preview.NOTHING;
    }

    private List<Field> fields(Game game) {
        List<Field.Option> spells = game.member(character).spells().stream()
                .map(held -> new Field.Option(held.id(), held.title()))
                .toList();
        return List.of(Fields.character(game), Field.of("spell", "Spell", Field.Kind.ONE, spells), STATE);
    }
}
