package dev.ritualist.systems.secondedition.check;

public enum Proficiency {
    UNTRAINED(0),
    TRAINED(2),
    EXPERT(4),
    MASTER(6),
    LEGENDARY(8);

    private final int bonus;

    Proficiency(int bonus) {
        this.bonus = bonus;
    }

    public int bonus(int level) {
        return this == UNTRAINED ? 0 : level + bonus;
    }

    public boolean reaches(Proficiency needed) {
        return compareTo(needed) >= 0;
    }
}
