package dev.ritualist.systems.sf1e.magic;

/** Something or someone outside the party that a spell can be scribed from. */
public record SpellSource(String name, int level, Kind kind) {
    /** In the order that they are drawn on, since only a gem is used up. */
    public enum Kind {
        BOOK("a spellbook"),
        TUTOR("a tutor"),
        GEM("a spell gem");

        private final String words;

        Kind(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    public Known spell() {
        return new Known(name, level);
    }
}
