package dev.ritualist.systems.sf1e.magic;

/** A spell in a slot of its level or higher. It keeps its own level. A 0-level spell's slot is 0, which is none. */
public record Slotted(String name, int level, int slot) {
    public Known spell() {
        return new Known(name, level);
    }
}
