package dev.ritualist.systems.secondedition.game;

/** Where a character stands, on the table's word, since there is no map. */
public record Whereabouts(Bond bond, boolean offSite) {
    public static final Whereabouts USUAL = new Whereabouts(Bond.IN_REACH, false);

    /** How far off a wizard's bonded item or familiar is. */
    public enum Bond {
        IN_REACH("in reach"),
        NEAR("within 30 feet"),
        FAR("more than 30 feet away");

        private final String words;

        Bond(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }
}
