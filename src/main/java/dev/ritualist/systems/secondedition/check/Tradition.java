package dev.ritualist.systems.secondedition.check;

import java.util.Optional;
import java.util.stream.Stream;

public enum Tradition {
    ARCANE("arcana"),
    DIVINE("religion"),
    OCCULT("occultism"),
    PRIMAL("nature");

    private final String skill;

    Tradition(String skill) {
        this.skill = skill;
    }

    public static Optional<Tradition> of(String skill) {
        return Stream.of(values())
                .filter(tradition -> tradition.skill.equals(skill))
                .findFirst();
    }

    public String skill() {
        return skill;
    }
}
