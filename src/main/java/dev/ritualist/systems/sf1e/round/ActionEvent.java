package dev.ritualist.systems.sf1e.round;

import dev.ritualist.rules.Check;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.systems.sf1e.game.Casting;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.script.Skills;

/** What ritualists do around the step. */
public sealed interface ActionEvent extends Event<Game> {
    record RitualJoined(String actor) implements ActionEvent {
        @Override
        public Game evolve(Game game) {
            Casting casting = game.casting();
            return game.withCasting(casting.withCircle(casting.circle().joinedBy(actor))
                    .withRound(casting.round().reopenedFor(actor)));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.name(actor) + " joins the circle.").with("actor", actor);
        }
    }

    /** Leaving says as much as a pass: do not wait for me this round. */
    record RitualLeft(String actor) implements ActionEvent {
        @Override
        public Game evolve(Game game) {
            return game.withCasting(game.casting()
                    .leftBy(actor, game.clock())
                    .withRound(game.round().passedBy(actor)));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.name(actor) + " leaves the circle.").with("actor", actor);
        }
    }

    record Passed(String actor, Phase phase) implements ActionEvent {
        @Override
        public Game evolve(Game game) {
            return game.withRound(game.round().passedBy(actor));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.name(actor) + (phase == Phase.OPEN ? " holds back for now." : " passes."))
                    .with("actor", actor);
        }
    }

    record SkillDeclared(String actor, String skill) implements ActionEvent {
        @Override
        public Game evolve(Game game) {
            return game.withRound(game.round().withSkill(skill, null));
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of(reader.name(actor) + " will use " + Skills.title(skill) + ".")
                    .with("actor", actor);
        }
    }

    record Harmonized(String actor, String skill, Check check, int harmony) implements ActionEvent {
        @Override
        public Game evolve(Game game) {
            return game.withRound(game.round().spentBy(actor).withSkill(skill, harmony));
        }

        @Override
        public Line tell(Reader reader) {
            return reader.check(actor, reader.name(actor) + " harmonizes", check);
        }
    }

    record Maintained(String actor, Check check) implements ActionEvent {
        @Override
        public Game evolve(Game game) {
            return game.withRound(game.round().spentBy(actor));
        }

        @Override
        public Line tell(Reader reader) {
            return reader.check(actor, reader.name(actor) + " tries to maintain the ritual", check);
        }
    }

    record Salvaged(String actor, Check check) implements ActionEvent {
        @Override
        public Game evolve(Game game) {
            return game.withRound(game.round().spentBy(actor))
                    .recording(ledger -> ledger.claiming(Phase.SALVAGE, actor));
        }

        @Override
        public Line tell(Reader reader) {
            return reader.check(actor, reader.name(actor) + " tries to salvage the ritual", check);
        }
    }
}
