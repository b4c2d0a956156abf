package dev.ritualist.imports;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.protocol.Json;
import dev.ritualist.systems.sf1e.statblock.StatBlock;
import java.util.List;
import java.util.regex.Pattern;

/** A Starfinder 1e ritual as text. */
final class FirstEditionStatBlock implements Format<String> {
    private static final Pattern LABEL =
            Pattern.compile("(?i)(?<![a-z])(scripts?|assistants|round\\W+length)(?![a-z])");

    @Override
    public boolean recognises(String text) {
        return LABEL.matcher(text).find();
    }

    @Override
    public Imported read(String text, Hints hints) {
        // Read first: the import command is still loading JSON on another core.
        var read = StatBlock.read(text, hints.level());
        ObjectNode ritual = Json.PLAIN.valueToTree(read);
        return Imported.of("Starfinder 1e stat block", "sf1e", new Item(Item.Kind.RITUAL, ritual, List.of()));
    }
}
