package dev.ritualist.systems.sf1e.statblock;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Gives capitals to a name that was typed all in one case. */
final class Names {
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{M}'’]*+");
    private static final Pattern INITIALISM =
            Pattern.compile("(?!mrs?$|dr$|st$)[b-df-hj-np-tv-xz]{2,5}|ai|dna|emp|upb|ufo|i{2,3}|iv|vi{1,3}|ix");
    private static final Set<String> SMALL =
            Set.of("a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with");

    private Names() {}

    static String readable(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        if (!name.equals(lower) && !name.equals(name.toUpperCase(Locale.ROOT))) {
            return name;
        }
        return capitalized(lower);
    }

    /** Raises letters and lowers none, so "Ftl communication" becomes "FTL Communication". */
    static String capitalized(String name) {
        return WORD.matcher(name).replaceAll(match -> {
            String word = match.group();
            if (match.start() > 0 && (SMALL.contains(word) || Character.isDigit(name.charAt(match.start() - 1)))) {
                return word;
            }
            return INITIALISM.matcher(word.toLowerCase(Locale.ROOT)).matches()
                    ? word.toUpperCase(Locale.ROOT)
                    : Character.toUpperCase(word.charAt(0)) + word.substring(1);
        });
    }
}
