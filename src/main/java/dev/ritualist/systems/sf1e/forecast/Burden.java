package dev.ritualist.systems.sf1e.forecast;

import dev.ritualist.rules.world.Condition;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.party.Ritualist;

/** All that one person carries into a round but damage: conditions, modifiers and practice, and how long each lasts. */
final class Burden {
    final int number;
    /** Shared by those that differ only in how long they last. */
    final int feel;

    /** Someone who carries it, alone in a game. */
    final Game game;

    final Ritualist carrier;
    final boolean canAct;
    /** Whether some condition in it will wear off. */
    final boolean fades;
    /** What it is a round later, by the affliction that the round brings. */
    final Numbered<Burden> later = new Numbered<>();

    Burden(int number, int feel, Game game, Ritualist carrier) {
        this.number = number;
        this.feel = feel;
        this.game = game;
        this.carrier = carrier;
        this.canAct = carrier.canAct();
        boolean timed = false;
        for (Condition held : carrier.conditions()) {
            timed |= held.until() != null;
        }
        this.fades = timed;
    }

    Ritualist on(Ritualist who) {
        return who.withVitals(who.vitals().withConditions(carrier.conditions()))
                .withModifiers(carrier.modifiers())
                .withPractice(carrier.practice());
    }
}
