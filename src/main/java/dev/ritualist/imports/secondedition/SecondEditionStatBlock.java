package dev.ritualist.imports.secondedition;

import dev.ritualist.imports.Format;
import dev.ritualist.imports.Hints;
import dev.ritualist.imports.Imported;
import dev.ritualist.imports.Item;
import dev.ritualist.systems.secondedition.spell.Edition;
import dev.ritualist.systems.secondedition.statblock.Blocks;
import dev.ritualist.systems.secondedition.statblock.Doubts;
import java.util.List;
import java.util.regex.Pattern;

/** Second edition spells and rituals as text. */
public final class SecondEditionStatBlock implements Format<String> {
    private static final Pattern STARFINDER = Pattern.compile("(?i)starfinder|\\d\\W?(?:credits|UPBs)");
    private static final Pattern FIRST_EDITION = Pattern.compile("(?i)round\\W{1,3}length");

    @Override
    public boolean recognises(String text) {
        return !FIRST_EDITION.matcher(text).find() && Blocks.isOne(text);
    }

    @Override
    public Imported read(String text, Hints hints) {
        Edition edition = SpellItems.edition(hints, STARFINDER.matcher(text).find());
        List<Item> items = Blocks.in(text).stream()
                .map(block -> SpellItems.of(block, edition, null, new Doubts()))
                .toList();
        return new Imported("Second edition stat block", edition.id(), items, List.of());
    }
}
