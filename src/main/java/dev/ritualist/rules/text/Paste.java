package dev.ritualist.rules.text;

import java.text.Normalizer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Takes out what a web page, a PDF or Markdown adds to a text. No run of white space is left longer than a blank line. */
public final class Paste {
    private static final Pattern LINE_END = Pattern.compile("\\R");
    private static final Pattern UNSEEN =
            Pattern.compile("\\u00ad\\n?|[\\ufeff\\u200b\\u200e\\u200f\\u2060\\p{Cc}&&[^\\n\\t]]");
    private static final Pattern LIGATURE = Pattern.compile("[\\ufb00-\\ufb06]");
    private static final Pattern HYPHEN = Pattern.compile("[\\u2010\\u2011\\u2212]");
    private static final Pattern LINK = Pattern.compile(
            "\\[\\[(?:[^\\[\\]|]{0,200}+\\|)?([^\\[\\]]{1,200}+)]]|\\[([^\\[\\]]{1,200}+)]\\([^()\\s/]{0,100}+/[^()\\s]{1,300}+\\)");
    private static final Pattern EMPHASIS = Pattern.compile("(?<![\\w*])([*_])(?=\\S)([^*_]{1,200}+)\\1(?![\\w*])");
    private static final Pattern MARKUP = Pattern.compile("(?m)\\*{2,}+|_{2,}+|^\\h*+(?:>|```\\w*+|-{3,}+(?=\\h*+$))");
    private static final Pattern SPACES = Pattern.compile("\\h+");
    private static final Pattern BREAKS = Pattern.compile(" ?\\n ?+(\\n)?[ \\n]*+");

    private Paste() {}

    public static String characters(String text) {
        String seen = UNSEEN.matcher(LINE_END.matcher(text).replaceAll("\n")).replaceAll("");
        String spelt = LIGATURE.matcher(seen).replaceAll(Paste::letters);
        return spacing(HYPHEN.matcher(spelt).replaceAll("-"));
    }

    public static String markdown(String text) {
        String unlinked = LINK.matcher(text).replaceAll("$1$2");
        return spacing(EMPHASIS.matcher(MARKUP.matcher(unlinked).replaceAll("")).replaceAll("$2"));
    }

    public static String oneLine(String text) {
        return SPACES.matcher(text.replace('\n', ' ')).replaceAll(" ").strip();
    }

    private static String spacing(String text) {
        return BREAKS.matcher(SPACES.matcher(text).replaceAll(" "))
                .replaceAll("\n$1")
                .strip();
    }

    private static String letters(MatchResult ligature) {
        return Normalizer.normalize(ligature.group(), Normalizer.Form.NFKC);
    }
}
