package dev.ritualist.systems.sf1e.statblock;

import dev.ritualist.rules.Content;
import dev.ritualist.systems.sf1e.script.Ritual;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The rituals that ship with Ritualist. They are Open Game Content, so they are data, apart from the code. */
public final class Published {
    /** By id, in the book's order. */
    public static final Map<String, Ritual> RITUALS = load();

    private Published() {}

    private static Map<String, Ritual> load() {
        Map<String, Ritual> rituals = new LinkedHashMap<>();
        // The file's notice comes before the first divider.
        Pattern.compile("(?m)^====$")
                .splitAsStream(Content.text("ogl/rituals.txt"))
                .skip(1)
                .map(block -> StatBlock.read(block, null))
                .forEach(ritual -> rituals.put(ritual.id(), ritual));
        return Collections.unmodifiableMap(rituals);
    }
}
