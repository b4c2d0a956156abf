package dev.ritualist.systems.sf1e.game;

import dev.ritualist.rules.Copy;
import java.util.List;
import java.util.Map;

/**
 * Who is taking part.
 *
 * @param present the leader included
 * @param freeSince for those who have left or rested, when their unused time away began
 */
public record Circle(String leader, List<String> present, Map<String, Long> freeSince) {
    public boolean has(String character) {
        return present.contains(character);
    }

    public List<String> assistants() {
        return Copy.without(present, leader);
    }

    public Circle joinedBy(String character) {
        return new Circle(leader, Copy.with(present, character), freeSince);
    }

    public Circle without(String character, long since) {
        return new Circle(leader, Copy.without(present, character), Copy.with(freeSince, character, since));
    }
}
