package dev.ritualist.systems.sf1e.step;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Offering;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Offer;
import dev.ritualist.systems.sf1e.script.Step;
import dev.ritualist.systems.sf1e.script.StepAction;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Taking the script's step. The actions differ only in their names, and in what the actor brings to them. */
public sealed interface StepCommand extends Command<Game> {
    @Override
    String actor();

    StepAction kind();

    default Offer brought() {
        return new Offer(actor(), null, List.of());
    }

    /** The current step, as this character would take it with nothing filled in. */
    static StepCommand due(Game game, String actor) {
        Step step = game.casting().step();
        return switch (step.action()) {
            case GATHER_POWER -> new GatherPower(actor);
            case INVOKE_ENTITY -> new InvokeEntity(actor);
            case OPEN_THE_WAY -> new OpenTheWay(actor);
            case PREPARE_THE_AREA -> new PrepareTheArea(actor, null);
            case RELEASE_POWER -> new ReleasePower(actor);
            case SACRIFICE -> new Sacrifice(actor, null);
            case SHAPE_POWER -> new ShapePower(actor);
            case SPEAK_THE_NAME -> new SpeakTheName(actor, requireNonNullElse(step.names(), "the one intended"));
            case CUSTOM_ACTION -> new CustomAction(actor, null);
        };
    }

    @Override
    default Optional<Refusal> check(Game game) {
        return Steps.check(game, kind(), brought());
    }

    @Override
    default void play(Play<Game> play) {
        Steps.take(play, brought());
    }

    @Override
    default String label(Game game) {
        return game.isCasting() && game.casting().step().action() == kind()
                ? game.casting().step().title()
                : kind().title();
    }

    @Override
    default Choice offer(Game game, Sight sight) {
        Choice choice = game.casting().step().checks().isEmpty()
                ? Choice.of(this, label(game))
                        .withDetail(Payment.of(game, brought()).words(game))
                : Attempts.step(game, actor()).offer(this, label(game), sight);
        return choice.withStakes(Takers.stakes(game, brought(), sight).orElse(null))
                .withFields(fields(game));
    }

    @Override
    default Optional<String> reservableBy(Game game) {
        return Takers.stakes(game, brought(), Sight.players(false))
                .map(stakes -> game.casting().leader())
                .filter(leader -> !leader.equals(actor()));
    }

    @Override
    default String tooLate(Game game) {
        return "Too late: that round's step was settled before this arrived. Nothing was spent.";
    }

    private List<Field> fields(Game game) {
        Step step = game.casting().step();
        return switch (kind()) {
            case SPEAK_THE_NAME -> List.of(Field.of("name", "The name", Field.Kind.TEXT));
            case SACRIFICE, PREPARE_THE_AREA, CUSTOM_ACTION ->
                Payment.takesThings(step)
                        ? List.of(Field.of(
                                "offerings",
                                step.cost() != null && step.cost().items()
                                        ? "Items, in place of credits"
                                        : "What is offered",
                                Field.Kind.OFFERINGS))
                        : List.of();
            default -> List.of();
        };
    }

    private static Offer offering(String actor, @Nullable List<Offering> offerings) {
        return new Offer(actor, null, requireNonNullElse(offerings, List.of()));
    }

    record GatherPower(String actor) implements StepCommand {
        @Override
        public StepAction kind() {
            return StepAction.GATHER_POWER;
        }
    }

    record InvokeEntity(String actor) implements StepCommand {
        @Override
        public StepAction kind() {
            return StepAction.INVOKE_ENTITY;
        }
    }

    record OpenTheWay(String actor) implements StepCommand {
        @Override
        public StepAction kind() {
            return StepAction.OPEN_THE_WAY;
        }
    }

    record ReleasePower(String actor) implements StepCommand {
        @Override
        public StepAction kind() {
            return StepAction.RELEASE_POWER;
        }
    }

    record ShapePower(String actor) implements StepCommand {
        @Override
        public StepAction kind() {
            return StepAction.SHAPE_POWER;
        }
    }

    record SpeakTheName(String actor, String name) implements StepCommand {
        @Override
        public StepAction kind() {
            return StepAction.SPEAK_THE_NAME;
        }

        @Override
        public Offer brought() {
            return new Offer(actor, name.strip(), List.of());
        }
    }

    record PrepareTheArea(String actor, @Nullable List<Offering> offerings) implements StepCommand {
        @Override
        public StepAction kind() {
            return StepAction.PREPARE_THE_AREA;
        }

        @Override
        public Offer brought() {
            return offering(actor, offerings);
        }
    }

    record Sacrifice(String actor, @Nullable List<Offering> offerings) implements StepCommand {
        @Override
        public StepAction kind() {
            return StepAction.SACRIFICE;
        }

        @Override
        public Offer brought() {
            return offering(actor, offerings);
        }
    }

    record CustomAction(String actor, @Nullable List<Offering> offerings) implements StepCommand {
        @Override
        public StepAction kind() {
            return StepAction.CUSTOM_ACTION;
        }

        @Override
        public Offer brought() {
            return offering(actor, offerings);
        }
    }
}
