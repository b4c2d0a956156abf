package dev.ritualist.systems.secondedition.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.Question;
import dev.ritualist.systems.secondedition.points.ClericAbility;
import dev.ritualist.systems.secondedition.points.Fatigue;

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

    private static void close(Play<Game> play, Question asked) {
        play.happen(new Ledger.QuestionsSet(Copy.without(play.game().scene().questions(), asked)));
    }

    record RuleYes(int question) implements Answer {
        @Override
        public void require(Game game) {
            Question asked = asked(game);
            if (asked.service() != null) {
                service(asked, asked.service()).require(game);
            }
        }

        @Override
        public void play(Play<Game> play) {
            Question asked = asked(play.game());
            close(play, asked);
            if (asked.service() != null) {
                service(asked, asked.service()).grant(play);
            } else if (asked.kind() == Question.Kind.FATIGUE) {
                Fatigue.save(play, asked.character());
            } else {
                new ClericAbility.HolyDeed(asked.character(), asked.font()).grant(play);
            }
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            return Choice.of(this, asked(game).kind() == Question.Kind.FATIGUE ? "Call for the save" : "Allow it")
                    .withDetail(asked(game).text(game));
        }

        private static ClericAbility.LeadService service(Question asked, Question.Service service) {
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
            Question asked = asked(play.game());
            Deed.RULED_NO.tell(play, null, asked.text(play.game()));
            close(play, asked);
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            return Choice.of(this, asked(game).kind() == Question.Kind.FATIGUE ? "No save" : "Refuse it")
                    .withDetail(asked(game).text(game));
        }
    }
}
