package dev.ritualist.table;

import dev.ritualist.rules.Event;
import dev.ritualist.rules.Happening;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A finished ritual, a move at a time, as one seat may see it now. */
public final class Replay {
    /** The first frame has all of the game's parts, and each later one has those that changed. */
    public record Frame(long seq, List<Log.Entry> events, Map<String, @Nullable Object> view) {}

    private Replay() {}

    /** The moves of the last scene that both opens and closes in these changes, or none. */
    public static List<Change> lastScene(List<Change> changes) {
        List<Change> scene = List.of();
        List<Change> open = new ArrayList<>();
        for (Change change : Lineage.of(changes)) {
            if (marks(change, Event.Scene.OPENS)) {
                open = new ArrayList<>(List.of(change));
            } else if (!open.isEmpty() && change.movesGame()) {
                open.add(change);
            }
            if (!open.isEmpty() && marks(change, Event.Scene.CLOSES)) {
                scene = open;
                open = new ArrayList<>();
            }
        }
        return scene;
    }

    /** {@code opened} is the table just after the scene's first change. */
    public static List<Frame> frames(List<Change> scene, Table opened, Table now, String seat) {
        List<Frame> frames = new ArrayList<>();
        Game game = opened.game();
        Map<String, Object> shown = Map.of();
        for (Change change : scene) {
            for (Happening event : frames.isEmpty() ? List.<Happening>of() : change.events()) {
                game = event instanceof Event<?> move ? game.after(move) : game;
            }
            Map<String, Object> view = game.system().view(game.state(), now.sight(seat));
            Map<String, @Nullable Object> changes = new LinkedHashMap<>();
            View.compare(shown, view, changes);
            frames.add(new Frame(change.seq(), Log.read(change, now, seat), changes));
            shown = view;
        }
        return frames;
    }

    private static boolean marks(Change change, Event.Scene mark) {
        return change.events().stream().anyMatch(event -> event instanceof Event<?> move && move.scene() == mark);
    }
}
