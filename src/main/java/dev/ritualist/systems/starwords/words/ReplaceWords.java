package dev.ritualist.systems.starwords.words;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Keepsake;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.starwords.game.Game;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Replaces a source's words with a paste. With no text they are Ritualist's own again, and with no name it keeps its name. */
public record ReplaceWords(
        Source source, @Nullable String name, @Nullable String text) implements Command<Game> {
    public record WordsReplaced(WordTable table) implements Event<Game> {
        @Override
        public Game evolve(Game game) {
            return game.withTable(table);
        }

        @Override
        public Line tell(Reader reader) {
            return Line.of("The GM changes the words of " + table.name() + ".");
        }

        @Override
        public Optional<Keepsake> keepsake() {
            return WordTable.SHIPPED.contains(table)
                    ? Optional.empty()
                    : Optional.of(new Keepsake(
                            Words.id(table.source().name()),
                            "Words of " + table.name(),
                            new ReplaceWords(table.source(), table.name(), WordPaste.write(table))));
        }
    }

    @Override
    public Optional<Refusal> check(Game game) {
        return Refusal.longText(name, 40, "A source's name").or(() -> Refusal.thrownBy(() -> table(game)));
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new WordsReplaced(table(play.game())));
    }

    @Override
    public Preview preview(Game game, Sight sight) {
        return check(game).isPresent() ? Preview.NOTHING : new Preview(List.of(), null, table(game));
    }

    private WordTable table(Game game) {
        WordTable base = text == null ? WordTable.SHIPPED.get(Source.ALL.indexOf(source)) : game.table(source);
        String named = requireNonNullElse(Words.optional(name), base.name());
        return text == null
                ? new WordTable(source, named, base.a(), base.b())
                : new WordPaste(source).read(named, text);
    }
}
