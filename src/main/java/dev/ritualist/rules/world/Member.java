package dev.ritualist.rules.world;

import java.util.List;

/** What a character has in every game. */
public interface Member {
    String id();

    String name();

    List<Condition> conditions();

    List<Bonus> modifiers();
}
