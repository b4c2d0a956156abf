package dev.ritualist.systems.sf1e.game;

import java.util.Locale;

/** A ritual's DCs for someone who has learned it. */
public record Dcs(int skill, int save, int harmonize) {
    public enum Kind {
        SKILL,
        SAVE,
        HARMONIZE;

        public String words() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Dcs at(int level) {
        return new Dcs(RitualLevel.of(level).skillDc(), RitualLevel.of(level).saveDc(), 15);
    }

    public Dcs with(Kind kind, int dc) {
        return switch (kind) {
            case SKILL -> new Dcs(dc, save, harmonize);
            case SAVE -> new Dcs(skill, dc, harmonize);
            case HARMONIZE -> new Dcs(skill, save, dc);
        };
    }
}
