package dev.ritualist.systems.sf1e.forecast;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Command;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.round.AbandonRitual;
import dev.ritualist.systems.sf1e.round.Harmonize;
import dev.ritualist.systems.sf1e.round.MaintainRitual;
import dev.ritualist.systems.sf1e.round.Pass;
import dev.ritualist.systems.sf1e.round.SalvageRitual;
import dev.ritualist.systems.sf1e.step.AcceptStep;
import dev.ritualist.systems.sf1e.step.StepCommand;
import java.math.BigInteger;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A command, or everyone's passing, from one position. */
final class Move {
    /**
     * How it turns out on a pass, or on a miss.
     *
     * @param spent who has used their action on it
     * @param felt if damage is rolled, what a total comes to after resistance
     * @param bearer who is left with the round's harm as it closes, by their place in the party, or -1
     */
    record Branch(
            Position next,
            BigInteger spent,
            @Nullable IntUnaryOperator felt,
            boolean closesRound,
            int bearer,
            Burdens.Affliction affliction) {}

    /** All else being even, it is better to keep still than to do anything but harmonize. */
    private static final double BOTHER = 1e-7;

    final Position from;
    final List<Command<Game>> commands;
    /** Who must be free to make it, by their place in the party, or -1. */
    final int actor;

    final boolean rolls;
    final double bother;
    final @Nullable Branch[] branches = new Branch[2];
    /** In the situation that is being weighed. */
    double chance = 1;

    private final @Nullable String id;
    private final Numbered<Double> chances = new Numbered<>();

    Move(Position from, List<Command<Game>> commands, List<String> party) {
        this.from = from;
        this.commands = commands;
        Command<Game> command = command();
        boolean step = command instanceof StepCommand || command instanceof AcceptStep;
        this.id = command instanceof AcceptStep
                ? requireNonNull(from.game.round().offer()).actor()
                : command.actor();
        this.actor = id == null || command instanceof Pass || command instanceof AbandonRitual ? -1 : party.indexOf(id);
        this.rolls = step
                ? !from.game.casting().step().checks().isEmpty()
                : command instanceof Harmonize || command instanceof SalvageRitual || command instanceof MaintainRitual;
        this.bother = command instanceof Pass || command instanceof Harmonize ? 0 : BOTHER;
    }

    Command<Game> command() {
        return commands.get(0);
    }

    /** The chance of its roll, by the real check, for an actor who carries this. */
    double chance(Burden burden) {
        Double known = chances.get(burden.feel);
        return known == null ? chances.put(burden.feel, attempt(burden).chance()) : known;
    }

    private Attempt attempt(Burden burden) {
        String roller = requireNonNull(id);
        Game game = from.game;
        if (game.casting().isSkillCheck()) {
            // The leader keeps to the skill that the chart has, though a penalty might favour another.
            game = game.withRound(
                    game.round().withSkill(Attempts.declared(game), game.round().harmony()));
        }
        game = game.changing(roller, burden::on);
        if (command() instanceof Harmonize) {
            return Attempts.harmonize(game, roller);
        }
        if (command() instanceof SalvageRitual) {
            return Attempts.salvage(game, roller);
        }
        return command() instanceof MaintainRitual ? Attempts.maintain(game, roller) : Attempts.step(game, roller);
    }
}
