package dev.ritualist.systems.sf1e.forecast;

import org.jspecify.annotations.Nullable;

/** A round to be played by a circle in one state, and what it is worth with the best play. */
final class Situation {
    /** Worse than giving up, so that the first plan for a loop never counts on going round it for ever. */
    private static final double UNKNOWN = -1;

    /** None once the ritual is over. */
    final @Nullable Course course;

    final Burden[] carried;
    /** The damage that would drop each of the party. */
    final int[] left;

    /** Where each of the course's closes leads, and the chance of it. */
    final Situation[] next;

    final double[] odds;

    /** What the round itself costs, in the mean. */
    double cost;
    /** The chance of completing, and that less the temperament's costs. */
    double complete;

    double score = UNKNOWN;

    byte @Nullable [] choices;

    // Tarjan's marks.
    int found;
    int earliest;
    boolean settled;

    Situation(Course course, Burden[] carried, int[] left) {
        this.course = course;
        this.carried = carried;
        this.left = left;
        this.next = new Situation[course.closes.length];
        this.odds = new double[next.length];
    }

    /** An ending. */
    Situation(boolean completed) {
        this.course = null;
        this.carried = new Burden[0];
        this.left = new int[0];
        this.next = new Situation[0];
        this.odds = new double[0];
        this.complete = completed ? 1 : 0;
        this.score = complete;
        this.settled = true;
    }

    /** Works out its worth from the odds and those that follow, and gives how far that moved it. */
    double reckon() {
        double leaves = 0;
        double scored = -cost;
        double completed = 0;
        for (int close = 0; close < next.length; close++) {
            Situation then = next[close];
            if (odds[close] > 0 && !then.equals(this)) {
                leaves += odds[close];
                scored += odds[close] * then.score;
                completed += odds[close] * then.complete;
            }
        }
        double before = score;
        score = leaves == 0 ? UNKNOWN : scored / leaves;
        complete = leaves == 0 ? 0 : completed / leaves;
        return Math.abs(score - before);
    }
}
