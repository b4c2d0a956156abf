package dev.ritualist.systems.sf1e.game;

/** How a ritual ended. */
public enum Ending {
    COMPLETED("is complete"),
    MISSED("fails on a missed step"),
    SKIPPED("fails: the round closed without its step"),
    ABANDONED("is abandoned, and fails"),
    REJECTED("fails: the GM did not accept what was offered"),
    NOT_MAINTAINED("fails on a missed Maintain");

    private final String words;

    Ending(String words) {
        this.words = words;
    }

    public String summary(String ritual) {
        return ritual + " " + words + ".";
    }
}
