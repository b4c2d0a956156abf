package dev.ritualist.systems.secondedition.statblock;

import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The entries of a stat block, by the words that begin them. */
public enum Label {
    SOURCE("source"),
    TRAITS("traits?"),
    TRADITIONS("traditions?"),
    CAST("cast(?:ing time)?|actions"),
    COST("cost"),
    LOCUS("locus"),
    REQUIREMENTS("requirements?"),
    TRIGGER("trigger"),
    CASTERS("secondary casters?"),
    PRIMARY("primary checks?"),
    SECONDARY("secondary checks?"),
    RANGE("range"),
    AREA("area"),
    TARGETS("target(?:s|\\(s\\))?"),
    DEFENSE("defen[sc]e|saving throw|save"),
    DURATION("duration"),
    /** Who is granted the spell, which changes nothing about it. */
    GRANTED("deity|deities|bloodlines?|domains?|myster(?:y|ies)|lessons?|patron themes?|spell lists?|access|pfs note");

    private final String words;

    Label(String words) {
        this.words = words;
    }

    /** A regex for any label, with a group named after each. */
    static String any() {
        return Stream.of(values())
                .map(label -> "(?<" + label + ">" + label.words + ")")
                .collect(Collectors.joining("|", "(?:", ")"));
    }

    static Label in(Matcher found) {
        return Stream.of(values())
                .filter(label -> found.group(label.name()) != null)
                .findFirst()
                .orElseThrow();
    }
}
