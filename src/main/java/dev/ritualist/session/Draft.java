package dev.ritualist.session;

import java.util.ArrayList;
import java.util.List;

/** One seat's update, put together from pieces that were each encoded once. */
final class Draft {
    private final ArrayList<String> pieces = new ArrayList<>(1);
    private boolean viewIsEmpty;

    /** {@code opening} is an update up to the end of its view, which is left open for more parts. */
    Draft(String opening) {
        pieces.add(opening);
        viewIsEmpty = opening.endsWith("{");
    }

    /** The opening of a whole update, whose view comes last. */
    static String opening(String update) {
        return update.substring(0, update.length() - 2);
    }

    /** Adds the members of a JSON object. */
    void parts(String object) {
        pieces.add(viewIsEmpty ? "" : ",");
        pieces.add(object.substring(1, object.length() - 1));
        viewIsEmpty = false;
    }

    void list(String name, String beforeEach, List<String> items) {
        pieces.ensureCapacity(pieces.size() + 2 * items.size() + 16);
        pieces.add(viewIsEmpty ? "\"" : ",\"");
        pieces.add(name);
        pieces.add("\":[");
        String between = "," + beforeEach;
        for (int item = 0; item < items.size(); item++) {
            pieces.add(item == 0 ? beforeEach : between);
            pieces.add(items.get(item));
        }
        pieces.add("]");
        viewIsEmpty = false;
    }

    boolean isAddedTo() {
        return pieces.size() > 1;
    }

    String text() {
        pieces.add("}}");
        return String.join("", pieces.toArray(String[]::new));
    }
}
