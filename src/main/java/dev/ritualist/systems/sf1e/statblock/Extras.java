package dev.ritualist.systems.sf1e.statblock;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.text.Cursor;
import dev.ritualist.rules.text.Durations;
import dev.ritualist.rules.text.Paste;
import dev.ritualist.rules.text.Spelling;
import dev.ritualist.rules.text.Unreadable;
import dev.ritualist.systems.sf1e.script.Assistants;
import dev.ritualist.systems.sf1e.script.Ritual;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The labels of our own. Each overrides what the description says. */
final class Extras {
    private static final Pattern NONE = Cursor.words("(?:none|no|instantaneous|instant|permanent|see text)\\b");
    private static final Pattern YES = Cursor.words("yes\\b");
    private static final Pattern CHOICE = Cursor.words("([^(),;:\\n]{1,60}+)\\(([^()]{1,60}+)\\)");
    private static final Pattern COMMA = Cursor.words("[,;](?: and\\b)?|and\\b");

    private @Nullable List<Ritual.OptionalStep> optionalSteps;
    private @Nullable Map<String, String> damageTypes;
    private @Nullable Boolean summons;
    private @Nullable Long lasts;
    private boolean lastsGiven;

    void readOptionalSteps(Cursor cursor, String label) {
        List<Ritual.OptionalStep> steps = new ArrayList<>(requireNonNullElse(optionalSteps, List.of()));
        if (StepReader.sees(cursor) || !cursor.skip(NONE)) {
            if (!label.contains("first") && !label.contains("last")) {
                throw Unreadable.words(label, "Expected \"Optional First Step:\" or \"Optional Last Step:\".");
            }
            ScriptReader.read(cursor)
                    .forEach(step -> steps.add(new Ritual.OptionalStep(label.contains("first"), step)));
        }
        optionalSteps = List.copyOf(steps);
    }

    /** Each of these three is false if the words are not what it expects. */
    boolean readDamageTypes(Cursor cursor) {
        Map<String, String> types = new LinkedHashMap<>();
        damageTypes = Collections.unmodifiableMap(types);
        if (!cursor.sees(CHOICE)) {
            return cursor.skip(NONE);
        }
        do {
            Matcher choice = cursor.take(CHOICE);
            if (choice == null) {
                return false;
            }
            String type = Paste.oneLine(choice.group(2)).toLowerCase(Locale.ROOT);
            String hint = Harms.DAMAGE_TYPES.contains(type) ? "" : Spelling.hint(type, Harms.DAMAGE_TYPES);
            if (!hint.isEmpty() || types.put(Paste.oneLine(choice.group(1)), type) != null) {
                throw Unreadable.words(choice.group(), hint + "Expected each choice once, with its type of damage.");
            }
        } while (cursor.skip(COMMA));
        return true;
    }

    boolean readSummons(Cursor cursor) {
        summons = cursor.skip(YES);
        return summons || cursor.skip(NONE);
    }

    boolean readLasts(Cursor cursor) {
        Matcher length = cursor.take(Durations.WHOLE);
        lasts = length == null ? null : Durations.seconds(length.group());
        lastsGiven = true;
        return length != null || cursor.skip(NONE);
    }

    Ritual ritual(
            String name,
            @Nullable String source,
            List<Ritual.Script> scripts,
            Assistants assistants,
            long round,
            String description) {
        return new Ritual(
                name,
                source,
                scripts,
                assistants,
                round,
                description,
                lastsGiven ? lasts : Description.lasts(name, description),
                optionalSteps == null ? Description.optionalSteps(description) : optionalSteps,
                damageTypes == null ? Description.damageTypes(description) : damageTypes,
                summons == null ? Description.summons(name, description) : summons);
    }
}
