package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Ids;
import dev.ritualist.rules.Play;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that is the GM's to say.
 *
 * @param font how many of a holy deed's points go to the font
 * @param service the service that is to be led
 */
public record Question(
        int id,
        Kind kind,
        String character,
        int font,
        @Nullable Service service) {
    public enum Kind {
        FATIGUE,
        HOLY_DEED,
        LEAD_SERVICE
    }

    public record Service(String congregation, int faithful, boolean temporarySite) {}

    public static boolean isOpen(Game game, Kind kind, String character) {
        return game.scene().questions().stream()
                .anyMatch(asked -> asked.kind == kind && asked.character.equals(character));
    }

    public static void ask(Play<Game> play, Kind kind, String character, int font, @Nullable Service service) {
        List<Question> open = play.game().scene().questions();
        int id = Ids.next(open, Question::id);
        play.happen(new Ledger.QuestionsSet(Copy.with(open, new Question(id, kind, character, font, service))));
    }

    public String text(Game game) {
        String name = game.name(character);
        if (service != null) {
            return "Can " + name + " lead " + service.faithful + " of " + service.congregation + " in a service at a "
                    + (service.temporarySite ? "temporary" : "sacred")
                    + " site? Only those who have rested since their last service count.";
        }
        return kind == Kind.FATIGUE
                ? "Must " + name + " save against fatigue?"
                : "Did " + name + "'s deed serve their deity, at a real risk of failure?";
    }
}
