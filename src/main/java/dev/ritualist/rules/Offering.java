package dev.ritualist.rules;

/** A thing of value that is given up. */
public record Offering(String name, long value) {
    @Override
    public String toString() {
        return value == 0 ? name : name + " (" + Words.number(value) + ")";
    }
}
