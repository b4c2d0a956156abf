package dev.ritualist.systems.secondedition.forecast;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.forecast.Audition;
import dev.ritualist.rules.forecast.Trial;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Waiver;
import dev.ritualist.systems.secondedition.gm.Waive;
import dev.ritualist.systems.secondedition.ritual.BeginRitual;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Readies a party to try any ritual in the library. */
final class Auditions {
    private Auditions() {}

    /** Unless a primary caster is named, it is whoever lacks the least, and then the one of the highest level. */
    static Audition<Game> of(Game game, Audition.Wish wish) {
        return game.characters().stream()
                .filter(who -> wish.leader() == null || who.id().equals(wish.leader()))
                .sorted(Comparator.comparingInt(who -> -who.level()))
                .map(who -> ledBy(who, game, wish))
                .min(Comparator.comparingInt(audition -> audition.notes().size()))
                .orElseThrow();
    }

    private static Audition<Game> ledBy(Creature primary, Game table, Audition.Wish wish) {
        String ritual = wish.ritual();
        List<String> secondaries = requireNonNullElse(
                wish.assistants(),
                BeginRitual.suggested(table, ritual, primary.id()).secondaries());
        BeginRitual begin = new BeginRitual(ritual, primary.id(), secondaries, wish.level(), null, null);
        String company = secondaries.isEmpty()
                ? "alone"
                : "with " + Words.list(secondaries.stream().map(table::name).toList());
        List<String> notes =
                new ArrayList<>(List.of(begin.label(table) + ", led by " + primary.name() + ", " + company + "."));
        Game game = table;
        for (Preview.Requirement need : begin.preview(table, Sight.GM).checklist()) {
            if (!need.met()) {
                game = Trial.after(
                        game, new Waive(ritual, Waiver.valueOf(need.about().toUpperCase(Locale.ROOT)), false));
                notes.add("Waived: " + need.text());
            }
        }
        return new Audition<>(game, begin, notes);
    }
}
