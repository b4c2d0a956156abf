package dev.ritualist.systems.secondedition.statblock;

import java.util.ArrayList;
import java.util.List;

/** What a stat block did not settle, by the field that it is about. */
public final class Doubts {
    public enum Kind {
        ESTIMATED,
        SKIPPED,
        /** The field holds only a stand-in, which must not be used. */
        ASK
    }

    public record Doubt(Kind kind, String field, String text) {}

    private final List<Doubt> all = new ArrayList<>();

    public void estimated(String field, String text) {
        all.add(new Doubt(Kind.ESTIMATED, field, text));
    }

    public void skipped(String field, String text) {
        all.add(new Doubt(Kind.SKIPPED, field, text));
    }

    public void ask(String field, String text) {
        all.add(new Doubt(Kind.ASK, field, text));
    }

    public List<Doubt> all() {
        return List.copyOf(all);
    }
}
