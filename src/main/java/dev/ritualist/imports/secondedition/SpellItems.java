package dev.ritualist.imports.secondedition;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.imports.Hints;
import dev.ritualist.imports.Item;
import dev.ritualist.imports.Note;
import dev.ritualist.protocol.Json;
import dev.ritualist.systems.secondedition.spell.Edition;
import dev.ritualist.systems.secondedition.statblock.Block;
import dev.ritualist.systems.secondedition.statblock.Doubts;
import dev.ritualist.systems.secondedition.statblock.RitualText;
import dev.ritualist.systems.secondedition.statblock.SpellText;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a stat block's words into an item to import. */
final class SpellItems {
    private SpellItems() {}

    /** The two games share their rules, so either's spells can be read for the other. */
    static Edition edition(Hints hints, boolean looksLikeStarfinder) {
        return Stream.of(Edition.values())
                .filter(edition -> edition.id().equals(hints.system()))
                .findFirst()
                .orElse(looksLikeStarfinder ? Edition.SF2E : Edition.PF2E);
    }

    static Item of(Block block, Edition edition, SpellText.@Nullable Stored stored, Doubts doubts) {
        Object read = block.ritual()
                ? RitualText.read(block, edition, doubts)
                : new SpellText(block, doubts).read(edition, stored);
        ObjectNode value = Json.PLAIN.valueToTree(read);
        if (block.name().isEmpty()) {
            doubts.ask("name", "The file does not give a name.");
        }
        List<Note> notes = doubts.all().stream()
                .map(doubt -> new Note(
                        Note.Kind.valueOf(doubt.kind().name()),
                        doubt.field(),
                        doubt.text().strip()))
                .distinct()
                .toList();
        notes.stream().filter(note -> note.kind() == Note.Kind.ASK).forEach(note -> value.remove(note.field()));
        return new Item(block.ritual() ? Item.Kind.RITUAL : Item.Kind.SPELL, value, notes);
    }
}
