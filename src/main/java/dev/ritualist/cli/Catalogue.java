package dev.ritualist.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ritualist.protocol.Json;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Content;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.systems.secondedition.SecondEdition;
import dev.ritualist.systems.secondedition.Starter;
import dev.ritualist.systems.secondedition.spell.Edition;
import dev.ritualist.systems.sf1e.Sf1e;
import dev.ritualist.systems.shadowdark.Shadowdark;
import dev.ritualist.systems.starwords.StarWords;
import java.util.List;

/** The game systems by id. Loading one takes a while, so a command pays only for those that it uses. */
final class Catalogue {
    static final Systems SYSTEMS =
            new Systems(List.of("sf1e", "sf2e", "pf2e", "shadowdark", "starwords"), Catalogue::load);

    private Catalogue() {}

    private static GameSystem<?> load(String id) {
        return switch (id) {
            case "sf1e" -> new Sf1e();
            case "sf2e" -> new SecondEdition(Edition.SF2E, Catalogue::starter);
            case "pf2e" -> new SecondEdition(Edition.PF2E, Catalogue::starter);
            case "shadowdark" -> new Shadowdark();
            case "starwords" -> new StarWords();
            default -> throw new IllegalArgumentException(id);
        };
    }

    private static Starter starter(String path) {
        return Json.read(Json.object(Content.text(path).getBytes(UTF_8)), Starter.class);
    }
}
