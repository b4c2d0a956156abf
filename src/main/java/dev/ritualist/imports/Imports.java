package dev.ritualist.imports;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ritualist.imports.secondedition.FoundryCharacter;
import dev.ritualist.imports.secondedition.FoundrySpell;
import dev.ritualist.imports.secondedition.Pathbuilder;
import dev.ritualist.imports.secondedition.SecondEditionStatBlock;
import dev.ritualist.imports.sf1e.FoundryStarfinder;
import dev.ritualist.imports.sf1e.FoundryStarfinderSpell;
import dev.ritualist.imports.sf1e.Hephaistos;
import dev.ritualist.imports.shadowdark.FoundryShadowdark;
import dev.ritualist.imports.shadowdark.FoundryShadowdarkSpell;
import dev.ritualist.imports.shadowdark.Shadowdarklings;
import dev.ritualist.protocol.Json;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Sheet;
import dev.ritualist.rules.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads any file or paste that Ritualist knows. It changes nothing. */
public final class Imports {
    public static final int MOST_MB = 25;
    public static final int MOST_BYTES = MOST_MB * 1024 * 1024;
    private static final int MOST_DOCUMENTS = 5_000;
    private static final Map<String, String> GAMES = Map.of(
            "sf1e", "Starfinder 1e", "sf2e", "Starfinder 2e", "pf2e", "Pathfinder 2e", "shadowdark", "Shadowdark");

    private final List<Format<String>> textFormats = List.of(new SecondEditionStatBlock(), new FirstEditionStatBlock());

    private final Systems systems;

    public Imports(Systems systems) {
        this.systems = systems;
    }

    /** Here and among the text formats, the first that recognises the content reads it. */
    private List<Format<JsonNode>> jsonFormats() {
        return List.of(
                new OwnExport(),
                new FoundrySpell(),
                new FoundryStarfinderSpell(),
                new FoundryShadowdarkSpell(),
                new Hephaistos(),
                new FoundryStarfinder(),
                new Shadowdarklings(),
                new FoundryShadowdark(),
                new Pathbuilder(),
                new FoundryCharacter(),
                new BareSheet(systems));
    }

    /** Throws {@link Refused} with the cause if nothing can be read. */
    public Imported read(byte[] file, Hints hints) {
        if (file.length > MOST_BYTES) {
            throw new Refused("too-large", "That may be at most " + MOST_MB + " MB.");
        }
        Upload upload = new Upload(file);
        return upload.isJson()
                ? readAll(jsonFormats(), Documents.in(upload.text()), hints)
                : read(textFormats, upload.text(), hints);
    }

    public static Refused unreadable(String why) {
        return new Refused("unreadable", why);
    }

    /** What cannot be read is skipped, unless that is everything. The first that can be read settles the game. */
    private Imported readAll(List<Format<JsonNode>> jsonFormats, List<JsonNode> documents, Hints hints) {
        Refusal.enforce(Refusal.outside(documents.size(), 1, MOST_DOCUMENTS, "The number of entries in a file"));

        List<Imported> read = new ArrayList<>();
        List<Refused> refusals = new ArrayList<>();
        List<Note> notes = new ArrayList<>();
        for (JsonNode document : documents) {
            try {
                Imported one = read(
                        jsonFormats,
                        document,
                        read.isEmpty() ? hints : new Hints(read.get(0).system(), hints.level()));
                read.add(one);
                notes.addAll(one.notes());
            } catch (Refused refused) {
                refusals.add(refused);
                String name = document.path("name").asText("Entry " + (read.size() + refusals.size()));
                notes.add(new Note(Note.Kind.SKIPPED, null, Words.quote(name) + ": " + refused.getMessage()));
            }
        }
        if (read.isEmpty()) {
            throw refusals.get(0);
        }
        return new Imported(
                Words.list(read.stream().map(Imported::format).distinct().toList()),
                read.get(0).system(),
                read.stream()
                        .flatMap(one -> one.items().stream().map(item -> vetted(item, one.system())))
                        .toList(),
                notes);
    }

    /** Asks about a character whom their game would refuse, such as one above its highest level. */
    private Item vetted(Item item, String system) {
        if (item.kind() != Item.Kind.CHARACTER
                || !systems.ids().contains(system)
                || item.notes().stream().anyMatch(note -> note.kind() == Note.Kind.ASK)) {
            return item;
        }
        return refusal(systems.system(system), item.value())
                .map(refusal -> new Note(Note.Kind.ASK, null, refusal.message()))
                .map(note -> new Item(item.kind(), item.value(), Copy.with(item.notes(), note)))
                .orElse(item);
    }

    private static <S> Optional<Refusal> refusal(GameSystem<S> system, JsonNode value) {
        try {
            @SuppressWarnings("unchecked")
            Sheet<S> sheet = (Sheet<S>) Json.read(value, system.vocabulary().sheet());
            return sheet.writeAs("imported").check(system.start());
        } catch (Refused refused) {
            return Optional.of(refused.refusal());
        }
    }

    private static <T> Imported read(List<Format<T>> formats, T content, Hints hints) {
        Imported imported = formats.stream()
                .filter(format -> format.recognises(content))
                .findFirst()
                .orElseThrow(() -> unreadable("That is not a character, spell or ritual that Ritualist knows. It reads"
                        + " JSON from Hephaistos, Pathbuilder 2e, Shadowdarklings, Foundry and itself, and stat blocks"
                        + " as text."))
                .read(content, hints);
        String wanted = hints.system();
        if (wanted != null && !wanted.equals(imported.system())) {
            throw new Refused(
                    "other-game",
                    "That is for " + game(imported.system()) + ", and this game is " + game(wanted) + ".");
        }
        return imported;
    }

    private static String game(String system) {
        return GAMES.getOrDefault(system, Words.title(system));
    }
}
