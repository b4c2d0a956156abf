package dev.ritualist.systems.secondedition.gm;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.encounter.Minions;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.Question;
import dev.ritualist.systems.secondedition.points.ClericAbility;
import dev.ritualist.systems.secondedition.points.Fatigue;
import java.util.Optional;

/** The GM's answer to a {@link Question}. */
public sealed interface Answer extends Move {
    int question();

    default Question asked(Game game) {
        return Require.found(
                game.scene().questions().stream()
                        .filter(each -> each.id() == question())
                        .findFirst(),
                "not-found",
                "That has already been answered.");
    }

    @Override
    default String label(Game game) {
        return asked(game).kind().answer(this instanceof RuleYes);
    }

    @Override
    default Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withDetail(asked(game).text(game));
    }

    record RuleYes(int question) implements Answer {
        @Override
        public void require(Game game) {
            Question asked = asked(game);
            switch (asked.kind()) {
                case LEAD_SERVICE -> service(asked).require(game);
                case SPAWN -> Refusal.enforce(game.stillNeeds(asked.character()));
                case LEFT_ALONE -> Acts.noWindow(game);
                default -> {}
            }
        }

        @Override
        public void play(Play<Game> play) {
            Game game = play.game();
            Question asked = asked(game);
            String id = asked.character();
            Optional<Effect> effect = game.scene().effect(asked.effect());
            Question.drop(play, asked::equals);
            switch (asked.kind()) {
                case FATIGUE -> Fatigue.save(play, id);
                case HOLY_DEED -> new ClericAbility.HolyDeed(id, asked.font()).grant(play);
                case LEAD_SERVICE -> service(asked).grant(play);
                case INVALID_TARGET -> Effects.release(play, effect.orElseThrow(), id);
                case CONCEALMENT -> {
                    play.happen(new Ledger.EffectSet(effect.orElseThrow().concealingFrom(id)));
                    Deed.STILL_CONCEALS.tell(play, null, effect.orElseThrow().shownName(), game.name(id));
                }
                case LEFT_ALONE -> Minions.stray(play, id);
                case SPAWN -> {
                    Deed.BANISHED.tell(play, id);
                    Effects.remove(play, id);
                }
            }
        }

        private static ClericAbility.LeadService service(Question asked) {
            Question.Service service = requireNonNull(asked.service());
            return new ClericAbility.LeadService(
                    asked.character(), service.faithful(), service.congregation(), service.temporarySite());
        }
    }

    record RuleNo(int question) implements Answer {
        @Override
        public void require(Game game) {
            asked(game);
        }

        @Override
        public void play(Play<Game> play) {
            Game game = play.game();
            Question asked = asked(game);
            Deed.RULED_NO.tell(play, null, asked.text(game));
            Question.drop(play, asked::equals);
            if (asked.kind() == Question.Kind.INVALID_TARGET) {
                play.happen(new Ledger.EffectSet(
                        game.scene().effect(asked.effect()).orElseThrow().excusing(asked.character())));
            }
        }
    }
}
