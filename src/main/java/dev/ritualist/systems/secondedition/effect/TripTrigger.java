package dev.ritualist.systems.secondedition.effect;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.secondedition.check.Jargon;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.List;
import java.util.stream.Stream;

/** The GM says that a creature meets a spell's trigger. Darkness is no help against it. */
public record TripTrigger(int effect, String creature, Sense sense, boolean stealthy) implements EffectMove {
    public enum Sense {
        SIGHT,
        HEARING
    }

    @Override
    public boolean suits(Game game, Effect each) {
        return each.magic().watches();
    }

    @Override
    public String otherwise() {
        return "That has no trigger.";
    }

    @Override
    public void require(Game game) {
        Acts.noWindow(game);
        game.member(creature);
        chosen(game);
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        Effect chosen = chosen(game);
        Creature who = game.member(creature);
        if (sense == Sense.SIGHT && Health.is(game, who, "invisible")) {
            Deed.UNSEEN.tell(play, creature, chosen.shownName());
        } else if (!stealthy
                || !Deed.SLIPPED
                        .check(
                                play,
                                Tally.attempt(
                                        game, who, "stealth", chosen.magic().spellDc()),
                                chosen.shownName())
                        .passed()) {
            Deed.TRIGGERED.tell(play, creature, chosen.shownName());
        }
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game, "Set off"))
                .withDetail(chosen(game).magic().words())
                .withFields(Stream.concat(
                                alternatives(game, sight).stream(),
                                Stream.of(
                                        Fields.one(
                                                "creature",
                                                "Who meets the trigger",
                                                game.party().keySet(),
                                                game::name),
                                        Fields.one("sense", "It works by", List.of(Sense.values()), Jargon::title),
                                        Field.of("stealthy", "They Hide or Sneak", Field.Kind.TOGGLE)))
                        .toList());
    }
}
