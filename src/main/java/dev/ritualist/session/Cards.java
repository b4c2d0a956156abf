package dev.ritualist.session;

import dev.ritualist.protocol.Codec;
import dev.ritualist.table.Offers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Some offers, with each one encoded. A choice is encoded from its window on, so that it will do in the next. */
record Cards(Offers offers, List<String> choices, List<String> barred) {
    private static final int LOOK_AHEAD = 8;
    private static final Cards NONE = new Cards(new Offers(List.of(), List.of()), List.of(), List.of());

    static Cards of(Offers offers, @Nullable Cards last, Codec codec) {
        Cards known = last == null ? NONE : last;
        return new Cards(
                offers,
                encode(offers.choices(), known.offers.choices(), known.choices, codec::afterWindow),
                encode(offers.barred(), known.offers.barred(), known.barred, codec::write));
    }

    private static <T> List<String> encode(
            List<T> items, List<T> known, List<String> texts, Function<T, String> encoding) {
        List<String> encoded = new ArrayList<>(items.size());
        int next = 0;
        for (T item : items) {
            // Menus keep their order, so the search goes on from the last match, and no further than a few.
            int found = known.subList(next, Math.min(known.size(), next + LOOK_AHEAD))
                    .indexOf(item);
            encoded.add(found < 0 ? encoding.apply(item) : texts.get(next + found));
            next += found + 1;
        }
        return encoded;
    }
}
