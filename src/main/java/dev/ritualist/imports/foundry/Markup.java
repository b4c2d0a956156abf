package dev.ritualist.imports.foundry;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.text.Paste;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Foundry's descriptions, which are HTML with links and rolls of its own, as plain text with a paragraph to a line. */
public final class Markup {
    private static final int LONGEST = 200_000;
    private static final String NESTED = "((?:[^\\[\\]]++|\\[[^\\[\\]]*+]){0,20}+)";
    private static final Pattern LINK =
            Pattern.compile("(?:@(\\w{1,20})\\[" + NESTED + "]|\\[\\[(?:/\\w++ )?" + NESTED + "]])(?:\\{([^{}]*+)})?");
    private static final Pattern GLYPH = Pattern.compile("<span class=\"(?:action-glyph|pf2-icon)\">(\\w)</span>");
    private static final Pattern TAG = Pattern.compile("<(/?\\p{Alpha}\\w*+)[^<>]*+>");
    private static final Pattern ENTITY = Pattern.compile("&(?:#(\\d{1,6})|#[xX](\\p{XDigit}{1,5})|(\\w{2,6}));");
    private static final Pattern SUM =
            Pattern.compile("\\p{Alpha}*+\\((?:[^()]++|\\([^()]*+\\)){1,20}+\\)|@item\\.\\w++");
    private static final Pattern CELL_PARAGRAPH = Pattern.compile("(<t[dh]>) ?<p>|</p> ?(</t[dh]>)");
    private static final Pattern AFTER_BULLET = Pattern.compile("(?<=•)\\s++");
    private static final Map<String, String> ENTITIES = Map.ofEntries(
            Map.entry("amp", "&"),
            Map.entry("lt", "<"),
            Map.entry("gt", ">"),
            Map.entry("quot", "\""),
            Map.entry("apos", "'"),
            Map.entry("nbsp", " "),
            Map.entry("times", "×"),
            Map.entry("minus", "-"),
            Map.entry("ndash", "–"),
            Map.entry("mdash", "—"),
            Map.entry("lsquo", "‘"),
            Map.entry("rsquo", "’"),
            Map.entry("ldquo", "“"),
            Map.entry("rdquo", "”"),
            Map.entry("hellip", "…"));

    private Markup() {}

    /** Rolls that grow with a spell's rank are worked out for the one given. */
    public static String text(JsonNode html, int rank) {
        Refusal.enforce(Refusal.longText(html.asText(""), LONGEST, "A description"));
        String flat =
                CELL_PARAGRAPH.matcher(html.asText("").replaceAll("\\s+", " ")).replaceAll("$1$2");
        String linked = replace(LINK, flat, link -> link(link, rank));
        String bare = replace(TAG, replace(GLYPH, linked, Markup::glyph), Markup::tag);
        return AFTER_BULLET
                .matcher(Paste.characters(replace(ENTITY, bare, Markup::entity)))
                .replaceAll(" ")
                .lines()
                .map(line -> line.replaceFirst("^\\| ", ""))
                .filter(line -> !line.isEmpty() && !line.equals("•"))
                .collect(Collectors.joining("\n"));
    }

    /** A formula such as "(@item.level+1)d10", with its sums done where they can be. */
    public static String formula(String formula, int rank) {
        Map<String, Integer> values =
                Map.of("@item.level", rank, "@item.rank", rank, "@spell.level", rank, "@spell.rank", rank);
        return replace(SUM, formula, sum -> {
            OptionalInt value = Formula.of(TextNode.valueOf(sum.group()), values);
            return value.isPresent()
                    ? Integer.toString(value.getAsInt())
                    : sum.group().replaceAll("^\\((.*)\\)$", "$1");
        });
    }

    private static String link(MatchResult link, int rank) {
        String kind = requireNonNullElse(link.group(1), "Damage");
        String inside = requireNonNullElse(link.group(2), link.group(3));
        String shown = link.group(4);
        List<String> parts = List.of(inside.split("\\|", -1));
        String first = parts.get(0).replaceFirst("^type:", "");
        return switch (kind) {
            case "Damage" ->
                shown != null
                        ? shown
                        : Paste.oneLine(
                                formula(first.replaceFirst("#.*", ""), rank).replaceAll("[\\[\\]{},]", " "));
            case "Check" ->
                shown != null
                        ? shown
                        : option(parts, "dc:(\\d+)", "DC $1 ")
                                + option(parts, "basic(?::true)?", "basic ")
                                + (first.equals("flat") ? "flat check" : Words.title(first));
            case "Template" -> shown != null ? shown : option(parts, "distance:(\\d+)", "$1-foot ") + first;
            case "Localize" -> "";
            // A link to an effect is a button in Foundry, and no part of the sentence.
            default ->
                requireNonNullElse(shown, inside.substring(inside.lastIndexOf('.') + 1))
                        .replaceFirst("^(?:(?:Spell )?Effect|Aura): .*", "");
        };
    }

    private static String option(List<String> parts, String regex, String words) {
        return parts.stream()
                .filter(part -> part.matches(regex))
                .findFirst()
                .map(part -> part.replaceFirst(regex, words))
                .orElse("");
    }

    private static String glyph(MatchResult glyph) {
        return switch (glyph.group(1).toLowerCase(Locale.ROOT)) {
            case "1", "a" -> "[1 action]";
            case "2", "d" -> "[2 actions]";
            case "3", "t" -> "[3 actions]";
            case "r" -> "[reaction]";
            default -> "[free action]";
        };
    }

    private static String tag(MatchResult tag) {
        String name = tag.group(1).toLowerCase(Locale.ROOT);
        return switch (name) {
            case "li" -> "\n• ";
            case "td", "th" -> " | ";
            default -> name.matches("/?(?:p|div|br|hr|h\\d|ul|ol|table)|/tr|/li") ? "\n" : "";
        };
    }

    private static String entity(MatchResult entity) {
        if (entity.group(3) != null) {
            return ENTITIES.getOrDefault(entity.group(3), entity.group());
        }
        return Character.toString(
                entity.group(1) != null ? Integer.parseInt(entity.group(1)) : Integer.parseInt(entity.group(2), 16));
    }

    private static String replace(Pattern pattern, String text, Function<MatchResult, String> words) {
        return pattern.matcher(text).replaceAll(found -> Matcher.quoteReplacement(words.apply(found)));
    }
}
