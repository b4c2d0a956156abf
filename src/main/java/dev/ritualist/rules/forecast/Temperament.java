package dev.ritualist.rules.forecast;

/** What a player would give up to complete a ritual. Costs are shares of a completed ritual's worth. */
public enum Temperament {
    /** Plays to complete it. Harm only settles what is otherwise even. */
    BOLD(0.002, 0.0002),
    /** Would give up 30 points to keep one person standing. */
    CAREFUL(0.3, 0.02);

    private final double drop;
    private final double hurt;

    Temperament(double drop, double hurt) {
        this.drop = drop;
        this.hurt = hurt;
    }

    /** The cost of this damage to someone whom {@code endurance} would drop. */
    public double cost(int damage, int endurance) {
        return damage >= endurance ? drop + hurt : hurt * damage / endurance;
    }
}
