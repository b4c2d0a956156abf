package dev.ritualist.systems.shadowdark.turn;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.rules.world.Time;
import dev.ritualist.systems.shadowdark.cast.Focus;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.sheet.Crawler;
import dev.ritualist.systems.shadowdark.spell.Lock;
import dev.ritualist.systems.shadowdark.spell.Spell;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Eight hours' rest for these characters, or for everyone. The GM says whether it was interrupted. */
public record Rest(@Nullable List<String> characters, boolean interrupted) implements Command<Game> {
    private static final long LENGTH = 8 * GameTime.HOUR;

    @Override
    public Optional<Refusal> check(Game game) {
        return Refusal.first(resting(game), id -> Roster.has(game, id));
    }

    @Override
    public void play(Play<Game> play) {
        List<String> resting = resting(play.game());
        if (play.game().round().isCounted()) {
            new EndRounds().play(play);
        }
        resting.forEach(id -> Focus.end(play, id));
        Time.pass(play, LENGTH);
        if (interrupted) {
            play.happen(new TurnEvent.RestInterrupted(resting));
        } else {
            resting.forEach(id -> complete(play, play.game().member(id)));
        }
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(new Rest(resting(game), interrupted), "Rest")
                .withDetail("8 hours, for HP and lost spells")
                .withFields(List.of(
                        Field.of(
                                "characters",
                                "Who rests",
                                Field.Kind.MANY,
                                Fields.options(game.party().keySet(), game::name)),
                        Field.of("interrupted", "It is interrupted, and gives nothing back", Field.Kind.TOGGLE)));
    }

    private List<String> resting(Game game) {
        return characters == null
                ? List.copyOf(game.party().keySet())
                : characters.stream().distinct().toList();
    }

    private static void complete(Play<Game> play, Crawler who) {
        List<Spell> unlocked = who.spells().stream()
                .flatMap(spell ->
                        Stream.ofNullable(spell.lock()).filter(Lock::rest).map(lock -> spell.withLock(lock.rested())))
                .toList();
        play.happen(new TurnEvent.Rested(who.id(), who.hp().refilled(), unlocked));
        Time.endConditions(play, who.id(), condition -> condition.until() == null);
    }
}
