package dev.ritualist.systems.secondedition.game;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Ids;
import dev.ritualist.rules.Play;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Something that is the GM's to say.
 *
 * @param character whom it is about, who may be any creature
 * @param font how many of a holy deed's points go to the font
 * @param service the service that is to be led
 * @param effect the effect that it is about
 */
public record Question(
        int id,
        Kind kind,
        String character,
        int font,
        @Nullable Service service,
        @Nullable Integer effect) {
    public enum Kind {
        FATIGUE("Call for the save", "No save"),
        HOLY_DEED("Allow it", "Refuse it"),
        LEAD_SERVICE("Allow it", "Refuse it"),
        INVALID_TARGET("It ends", "It goes on"),
        CONCEALMENT("It conceals", "It hides nothing"),
        LEFT_ALONE("It goes its own way", "It stays a minion"),
        SPAWN("It is gone", "It stays, as it was");

        private final String yes;
        private final String no;

        Kind(String yes, String no) {
            this.yes = yes;
            this.no = no;
        }

        public String answer(boolean agreed) {
            return agreed ? yes : no;
        }
    }

    public record Service(String congregation, int faithful, boolean temporarySite) {}

    public static Question of(Kind kind, String character, @Nullable Integer effect) {
        return new Question(0, kind, character, 0, null, effect);
    }

    public boolean isOpen(Game game) {
        return game.scene().questions().stream()
                .anyMatch(asked -> asked.kind == kind
                        && asked.character.equals(character)
                        && Objects.equals(asked.effect, effect));
    }

    /** Puts it to the GM, unless they have yet to answer the like. */
    public void ask(Play<Game> play) {
        if (!isOpen(play.game())) {
            List<Question> open = play.game().scene().questions();
            play.happen(new Ledger.QuestionsSet(Copy.with(
                    open, new Question(Ids.next(open, Question::id), kind, character, font, service, effect))));
        }
    }

    public static void drop(Play<Game> play, Predicate<Question> settled) {
        List<Question> open = play.game().scene().questions();
        if (open.stream().anyMatch(settled)) {
            play.happen(new Ledger.QuestionsSet(
                    open.stream().filter(settled.negate()).toList()));
        }
    }

    public String text(Game game) {
        String name = game.name(character);
        String spell = game.scene().effect(effect).map(Effect::shownName).orElse("");
        return switch (kind) {
            case FATIGUE -> "Must " + name + " save against fatigue?";
            case HOLY_DEED -> "Did " + name + "'s deed serve their deity, at a real risk of failure?";
            case LEAD_SERVICE ->
                "Can " + name + " lead " + requireNonNull(service).faithful + " of " + service.congregation
                        + " in a service at a " + (service.temporarySite ? "temporary" : "sacred")
                        + " site? Only those who have rested since their last service count.";
            case INVALID_TARGET ->
                name + " is no longer a valid target of " + spell + ". Does it end for them, as is usual?";
            case CONCEALMENT -> spell + " is now hazy to " + name + ". Does it still conceal what is behind it?";
            case LEFT_ALONE -> name + " has been left alone for a minute. Does it go its own way?";
            case SPAWN -> "What spawned " + name + " is gone, so it reverts. Does that take it out of the scene?";
        };
    }
}
