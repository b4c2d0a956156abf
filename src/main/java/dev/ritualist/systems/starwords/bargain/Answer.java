package dev.ritualist.systems.starwords.bargain;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.game.Require;
import dev.ritualist.systems.starwords.sheet.Bargain;
import dev.ritualist.systems.starwords.sheet.Power;
import dev.ritualist.systems.starwords.sheet.Spell;
import java.util.Optional;

/** A player's answer to the GM's bargain. */
public sealed interface Answer extends Command<Game> {
    record AcceptBargain(String actor, String spell) implements Answer {
        @Override
        public void play(Play<Game> play) {
            Bargain offered = offered(play.game());
            play.happen(new BargainEvent.BargainAnswered(
                    actor, held(play.game()).withBargain(new Bargain(offered.change(), offered.drawback(), true))));
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            Power power =
                    Power.at(game.member(actor).level()).plus(offered(game).change());
            return Choice.of(this, "Accept the bargain")
                    .withDetail(held(game).name() + ": " + power.words())
                    .withStakes(offered(game).drawback());
        }
    }

    record DeclineBargain(String actor, String spell) implements Answer {
        @Override
        public void play(Play<Game> play) {
            play.happen(
                    new BargainEvent.BargainAnswered(actor, held(play.game()).withBargain(null)));
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            return Choice.of(this, "Decline the bargain").withDetail(held(game).name() + " keeps to the chart");
        }
    }

    @Override
    String actor();

    String spell();

    @Override
    default Optional<Refusal> check(Game game) {
        return Require.spell(game, actor(), spell())
                .or(() -> Refusal.unless(
                        held(game).awaitsAnswer(), "not-now", () -> "No bargain is on offer for that spell."));
    }

    default Spell held(Game game) {
        return game.member(actor()).spell(spell()).orElseThrow();
    }

    default Bargain offered(Game game) {
        return requireNonNull(held(game).bargain());
    }
}
