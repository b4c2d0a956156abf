package dev.ritualist.systems.shadowdark.gm;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Spreadsheet;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.MishapTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a mishap table with a paste, or with {@code roll} only that entry. With no text, it is Ritualist's own
 * again.
 */
public record ReplaceMishaps(
        MishapTable table, @Nullable Integer roll, @Nullable String text) implements Command<Game> {
    private static final int LONGEST = 600;

    @Override
    public Optional<Refusal> check(Game game) {
        return Refusal.outside(
                        requireNonNullElse(roll, MishapTable.FIRST),
                        MishapTable.FIRST,
                        MishapTable.DIE.sides(),
                        "The roll")
                .or(() -> Refusal.thrownBy(() -> entries(game)))
                .or(() -> Refusal.first(entries(game), entry -> Refusal.badText(entry, LONGEST, "A mishap")));
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new GmEvent.MishapsReplaced(table, entries(play.game())));
    }

    @Override
    public Preview preview(Game game, Sight sight) {
        return check(game).isPresent() ? Preview.NOTHING : new Preview(List.of(), null, entries(game));
    }

    private List<String> entries(Game game) {
        if (roll == null) {
            return text == null ? table.shipped() : MishapPaste.read(text);
        }
        int index = roll - MishapTable.FIRST;
        List<String> entries = new ArrayList<>(game.library().mishaps(table));
        entries.set(index, text == null ? table.shipped().get(index) : Spreadsheet.tidy(text));
        return List.copyOf(entries);
    }
}
