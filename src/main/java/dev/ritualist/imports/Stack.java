package dev.ritualist.imports;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Bonuses and penalties to one number. Of each type only the best bonus and the worst penalty count. */
public final class Stack {
    private final Map<String, Integer> bonuses = new HashMap<>();
    private final Map<String, Integer> penalties = new HashMap<>();
    private int untyped;

    /** An empty type is untyped, and adds to everything. */
    public void add(String type, int value) {
        if (type.isEmpty() || type.equals("untyped")) {
            untyped += value;
        } else if (value > 0) {
            bonuses.merge(type, value, Math::max);
        } else {
            penalties.merge(type, value, Math::min);
        }
    }

    public int total() {
        return Stream.concat(bonuses.values().stream(), penalties.values().stream())
                .reduce(untyped, Integer::sum);
    }
}
