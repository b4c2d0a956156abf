package dev.ritualist.systems.secondedition.game;

import java.util.List;
import java.util.stream.Stream;

/** A ritual being cast: what was fixed at its start, and how it is going. */
public record Ceremony(Rite rite, Circle circle) {
    public enum Phase {
        DAYS,
        SECONDARY,
        PRIMARY,
        RULING,
        ENDED
    }

    public Phase phase() {
        if (circle.ending() != null) {
            return Phase.ENDED;
        }
        if (circle.trouble() != null) {
            return Phase.RULING;
        }
        if (circle.day() < rite.days()) {
            return Phase.DAYS;
        }
        return circle.checks().stream().anyMatch(Task::isOpen) ? Phase.SECONDARY : Phase.PRIMARY;
    }

    public List<String> casters() {
        return Stream.concat(Stream.of(rite.primary()), circle.secondaries().stream())
                .toList();
    }

    /** The secondary casters who have not rolled. */
    public List<String> free() {
        return circle.secondaries().stream()
                .filter(id -> circle.checks().stream().noneMatch(task -> id.equals(task.taker())))
                .toList();
    }
}
