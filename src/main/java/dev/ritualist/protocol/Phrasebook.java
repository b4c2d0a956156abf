package dev.ritualist.protocol;

import dev.ritualist.rules.Choice;
import dev.ritualist.table.Offers;
import java.util.HashMap;
import java.util.Map;

/**
 * The JSON of the choices and bars that one event loop has sent lately. Nearly all come up again and again, and looking
 * one up costs a fifth of encoding it. Equal ones get the same string, so comparing them costs nothing either.
 */
public final class Phrasebook {
    private static final int MOST_CHARACTERS = 4_000_000;
    private static final ThreadLocal<Phrasebook> OWN = ThreadLocal.withInitial(Phrasebook::new);

    private final Map<Object, String> phrases = new HashMap<>();
    private int characters;

    private Phrasebook() {}

    public static Phrasebook ofThisThread() {
        return OWN.get();
    }

    /** A choice from {@link Codec#window} on. */
    public String of(Choice choice, Codec codec) {
        String known = phrases.get(choice);
        return known == null ? learn(choice, codec.afterWindow(choice)) : known;
    }

    public String of(Offers.Barred barred, Codec codec) {
        String known = phrases.get(barred);
        return known == null ? learn(barred, codec.write(barred)) : known;
    }

    private String learn(Object value, String json) {
        if (characters > MOST_CHARACTERS) {
            phrases.clear();
            characters = 0;
        }
        characters += json.length();
        phrases.put(value, json);
        return json;
    }
}
