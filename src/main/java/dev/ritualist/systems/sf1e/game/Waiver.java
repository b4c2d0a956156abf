package dev.ritualist.systems.sf1e.game;

/** A requirement that the GM can waive for one casting. */
public enum Waiver {
    SCRIPT("a script"),
    RANKS("skill ranks"),
    ASSISTANTS("the right number of assistants"),
    COST("sacrifices");

    private final String words;

    Waiver(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}
