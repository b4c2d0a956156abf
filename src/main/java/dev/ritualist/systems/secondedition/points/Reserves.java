package dev.ritualist.systems.secondedition.points;

import dev.ritualist.rules.Play;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.casting.Slots;
import dev.ritualist.systems.secondedition.check.Levels;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.sheet.CasterClass;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;
import dev.ritualist.systems.secondedition.sheet.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A character's reserves of spell points. Their sizes follow from the sheet, which keeps only what is spent. */
public final class Reserves {
    public static final String PERSONAL = "personal";
    public static final String FONT = "font";
    public static final String BLOODLINE = "bloodline";
    public static final String VESSEL = "vessel";
    public static final String SITE = "site";
    private static final List<CasterClass> FULL_CASTERS =
            List.of(CasterClass.CLERIC, CasterClass.SORCERER, CasterClass.WIZARD);
    private static final int[] BLOODLINES = {1, 2, 2, 3, 3, 4, 5, 6, 6, 7, 8, 9, 9, 10, 11, 12, 12, 13, 14, 15};

    public record Reserve(String id, String name, int current, int max) {}

    private Reserves() {}

    /** Other classes keep their slots. */
    public static boolean replaceSlots(Game game, Creature who, Source source) {
        CasterClass of = source.kind() == Source.Kind.FONT && who.is(CasterClass.CLERIC)
                ? CasterClass.CLERIC
                : source.casterClass();
        return game.rules().spellPoints()
                && source.hasSlots()
                && of != null
                && (FULL_CASTERS.contains(of) || of == CasterClass.ARCHETYPE);
    }

    /** What several abilities give: 1, and 1 more at levels 5, 9, 13 and 17. */
    public static int step(Creature who) {
        return (who.level() + 3) / 4;
    }

    /** In the order in which they are drawn on: the narrowest first. */
    public static List<Reserve> of(Game game, Creature who) {
        if (!game.rules().spellPoints()) {
            return List.of();
        }
        List<Reserve> all = new ArrayList<>();
        if (who.spent().abilities().containsKey(Abilities.Limited.LEAD_SERVICE.key())) {
            all.add(reserve(who, SITE, "Sacred site", who.level()));
        }
        if (who.is(CasterClass.CLERIC)) {
            all.add(reserve(who, FONT, "Divine font", who.level()));
        }
        if (who.is(CasterClass.SORCERER)) {
            all.add(reserve(who, BLOODLINE, "Bloodline", BLOODLINES[who.level() - 1]));
        }
        for (Source source : who.casting()) {
            if (source.casterClass() == CasterClass.ARCHETYPE && source.hasSlots()) {
                int highest = Slots.ranks(who, source).stream()
                        .max(Comparator.naturalOrder())
                        .orElse(0);
                all.add(reserve(
                        who,
                        idOf(source),
                        source.name(),
                        who.has(Feat.EXPANDED_CASTING) ? 2 * highest : halfAgain(highest)));
            }
        }
        if (who.is(CasterClass.WIZARD) && who.has(Feat.ARCANE_VESSEL)) {
            all.add(reserve(who, VESSEL, "Arcane vessel", who.highestRank()));
        }
        if (FULL_CASTERS.stream().anyMatch(who::is)) {
            all.add(reserve(who, PERSONAL, "Personal", halfAgain(who.level())));
        }

        return all;
    }

    /** Those that can pay for a spell cast from this source, which may be an ally's. */
    public static List<Reserve> payingFor(Game game, Creature who, String spell, Source source) {
        return of(game, who).stream()
                .filter(reserve -> switch (reserve.id) {
                    case FONT ->
                        who.casting().stream().anyMatch(own -> own.kind() == Source.Kind.FONT && own.lists(spell));
                    case BLOODLINE ->
                        who.casting().stream()
                                .anyMatch(own -> own.casterClass() == CasterClass.SORCERER && own.favors(spell));
                    case SITE -> !game.scene().whereaboutsOf(who.id()).offSite();
                    case PERSONAL, VESSEL -> true;
                    default ->
                        who.casting().stream()
                                .anyMatch(own -> idOf(own).equals(reserve.id)
                                        && own.tradition() == source.tradition()
                                        && own.lists(spell));
                })
                .toList();
    }

    public static Optional<Reserve> find(Game game, Creature who, String id) {
        return of(game, who).stream().filter(reserve -> reserve.id.equals(id)).findFirst();
    }

    /** How many points would fit in a reserve, which is none if there is no such reserve. */
    public static int room(Game game, Creature who, String id) {
        return find(game, who, id).map(reserve -> reserve.max - reserve.current).orElse(0);
    }

    /** Adds points up to the maximum, and gives what did not fit. */
    public static long gain(Play<Game> play, String character, String id, long points) {
        Creature who = play.game().member(character);
        int room = room(play.game(), who, id);
        int gained = (int) Math.min(room, points);
        if (gained > 0) {
            Acts.spent(play, character, spent -> spent.withPoints(id, room - gained));
            Deed.REGAINED.tell(play, character, Words.count(gained, id + " point"));
        }
        return points - gained;
    }

    /** What does not fit overflows into the personal reserve. */
    public static void feedBloodline(Play<Game> play, String character, long points) {
        gain(play, character, PERSONAL, gain(play, character, BLOODLINE, points));
    }

    private static String idOf(Source archetype) {
        return "archetype-" + Words.id(archetype.name());
    }

    private static int halfAgain(int number) {
        return number + Levels.half(number);
    }

    private static Reserve reserve(Creature who, String id, String name, int max) {
        return new Reserve(id, name, Math.max(0, max - who.spent().points().getOrDefault(id, 0)), max);
    }
}
