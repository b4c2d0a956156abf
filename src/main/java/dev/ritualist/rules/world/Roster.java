package dev.ritualist.rules.world;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Panel;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The party, as every game lists and shows it. */
public final class Roster {
    private Roster() {}

    public static Optional<Refusal> has(World<?> game, String id) {
        return game.party().containsKey(id)
                ? Optional.empty()
                : Refusal.of("not-found", "There is no character " + Words.quote(id) + ".");
    }

    /** The id of the character who has this name, however it was typed. */
    public static Optional<String> named(World<?> game, String name) {
        return game.party().values().stream()
                .filter(who -> who.name().equalsIgnoreCase(name.strip()))
                .map(Member::id)
                .findFirst();
    }

    public static Map<String, String> names(World<?> game) {
        Map<String, String> names = new LinkedHashMap<>();
        game.party().forEach((id, who) -> names.put(id, who.name()));
        return names;
    }

    /** The line for a sheet that was added or edited. */
    public static Line written(Member who, boolean added) {
        return Line.about(who.id(), who.name() + (added ? " joins the party." : "'s sheet is changed."));
    }

    /** The name of a character's part of the view. */
    public static String part(String id) {
        return "character/" + id;
    }

    /** The clock, the lasting effects and each character, for a game to add its own parts to. */
    public static Map<String, Object> parts(World<?> game) {
        return Panel.parts(panels(game), Sight.GM);
    }

    /** The same, as panels. None of them holds a secret. */
    public static List<Panel> panels(World<?> game) {
        return List.of(
                Panel.part("clock", new GameTime.Clock(game.clock())),
                Panel.part("effects", game.effects()),
                Panel.open(game.party(), Roster::characters));
    }

    private static Map<String, Object> characters(Map<String, ? extends Member> party) {
        Map<String, Object> parts = new LinkedHashMap<>();
        party.forEach((id, who) -> parts.put(part(id), who));
        return parts;
    }
}
