package dev.ritualist.rules;

/** How a check went, from worst to best. A game without criticals uses the middle two. */
public enum Outcome {
    CRITICAL_FAILURE("a critical miss"),
    FAILURE("a miss"),
    SUCCESS("a success"),
    CRITICAL_SUCCESS("a critical success");

    private final String words;

    Outcome(String words) {
        this.words = words;
    }

    public static Outcome of(boolean passed) {
        return passed ? SUCCESS : FAILURE;
    }

    public boolean passed() {
        return compareTo(SUCCESS) >= 0;
    }

    public String words() {
        return words;
    }
}
