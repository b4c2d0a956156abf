package dev.ritualist.systems.secondedition.statblock;

import dev.ritualist.rules.Words;
import dev.ritualist.rules.text.Unreadable;
import dev.ritualist.systems.secondedition.spell.Edition;
import dev.ritualist.systems.secondedition.spell.Ritual;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.List;
import java.util.function.BiFunction;

/** One pasted stat block, where nobody can be asked about what it lacks. Each method throws {@link Refused} instead. */
public final class StatBlock {
    private StatBlock() {}

    public static Ritual ritual(String text, Edition edition) {
        return read(text, true, (block, doubts) -> RitualText.read(block, edition, doubts));
    }

    public static Spell spell(String text, Edition edition) {
        return read(text, false, (block, doubts) -> new SpellText(block, doubts).read(edition, null));
    }

    private static <T> T read(String text, boolean ritual, BiFunction<Block, Doubts, T> reader) {
        List<Block> blocks = Blocks.in(text);
        if (blocks.size() > 1) {
            throw Unreadable.because("That is " + blocks.size() + " stat blocks. Give one, or import them.");
        }
        Block block = blocks.get(0);
        if (block.ritual() != ritual) {
            throw Unreadable.because(
                    Words.quote(block.name()) + (ritual ? " is a spell, not a ritual." : " is a ritual, not a spell."));
        }
        Doubts doubts = new Doubts();
        T read = reader.apply(block, doubts);
        for (Doubts.Doubt doubt : doubts.all()) {
            if (doubt.kind() == Doubts.Kind.ASK) {
                throw Unreadable.because(doubt.text());
            }
        }
        return read;
    }
}
