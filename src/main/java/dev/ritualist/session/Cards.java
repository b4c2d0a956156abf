package dev.ritualist.session;

import dev.ritualist.protocol.Codec;
import dev.ritualist.table.Choices;
import dev.ritualist.table.Offers;
import org.jspecify.annotations.Nullable;

/** A group of offers, encoded as the members of their lists. */
final class Cards {
    static final byte[] NONE = {};

    final byte[] choices;
    final byte[] barred;

    Cards(Offers offers, @Nullable Long window, Codec codec) {
        choices = offers.choices().isEmpty() ? NONE : codec.members(new Choices(window, offers.choices()));
        barred = offers.barred().isEmpty() ? NONE : codec.members(offers.barred());
    }
}
