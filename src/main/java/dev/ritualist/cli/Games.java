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

/** Every game system in this build. */
public final class Games {
    public static final List<GameSystem<?>> ALL = List.of(
            new Sf1e(),
            new SecondEdition(Edition.SF2E, Games::starter),
            new SecondEdition(Edition.PF2E, Games::starter),
            new Shadowdark(),
            new StarWords());

    static final Systems SYSTEMS = new Systems(ALL);

    private Games() {}

    private static Starter starter(String path) {
        return Json.read(Json.object(Content.text(path).getBytes(UTF_8)), Starter.class);
    }
}
