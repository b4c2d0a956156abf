package dev.ritualist.systems.secondedition.statblock;

import dev.ritualist.rules.Words;
import dev.ritualist.rules.text.Paste;
import dev.ritualist.systems.secondedition.check.Proficiency;
import dev.ritualist.systems.secondedition.check.Skills;
import dev.ritualist.systems.secondedition.spell.CheckLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One stretch of a check entry between commas, such as "Arcana or Occultism (master)".
 *
 * @param continues whether it began with "or", and so ends a list of choices
 * @param remarks its words that are neither a skill nor a proficiency
 */
record Ask(
        List<CheckLine.Option> options, @Nullable Integer dc, boolean mythic, boolean continues, List<String> remarks) {
    static final List<String> KNOWN = Stream.of(
                    Skills.STANDARD, List.of("computers", "piloting", Skills.PERCEPTION), Skills.SAVES)
            .flatMap(List::stream)
            .toList();

    private static final Pattern OPENING = Pattern.compile("(?i)(or )?(?:DC ?(\\d{1,3}) )?");
    private static final Pattern OR = Pattern.compile("(?i) or |/");
    private static final Pattern ASIDE = Pattern.compile("\\(([^()]*+)\\)?");
    private static final Pattern RANK =
            Pattern.compile("(?i)(untrained|trained|expert|master|legendary|mythic)\\b(?: proficiency)?[;,]? ?");
    private static final Pattern SKILL =
            Pattern.compile("(?i)(?:(?!(?:an?|any|the|other|one) )((?:[\\p{L}'’-]++ ){1,4}?)lore|("
                    + String.join("|", KNOWN) + "))\\b(?: (?:check|save|saving throw|skill)\\b)?");
    private static final Pattern LORE = Pattern.compile("(?i)\\blore\\b");
    private static final Pattern PLAIN = Pattern.compile("(?i)(?:(?:an?|any)\\b ?)?(?:lore ?)?(?:skill)?");

    static Ask of(String words) {
        Matcher opening = OPENING.matcher(words);
        String rest = opening.lookingAt() ? words.substring(opening.end()) : words;
        List<CheckLine.Option> options = new ArrayList<>();
        List<String> remarks = new ArrayList<>();
        boolean mythic = false;
        for (String alternative : split(rest, OR)) {
            String bare = Paste.oneLine(ASIDE.matcher(alternative).replaceAll(" "));
            String skill = skill(bare, remarks);
            Proficiency proficiency = null;
            for (String aside : ASIDE.matcher(alternative)
                    .results()
                    .map(found -> found.group(1).strip())
                    .toList()) {
                Matcher rank = RANK.matcher(aside);
                boolean ranked = rank.lookingAt();
                if (ranked && rank.group(1).equalsIgnoreCase("mythic")) {
                    mythic = true;
                } else if (ranked) {
                    proficiency = Proficiency.valueOf(rank.group(1).toUpperCase(Locale.ROOT));
                }
                remarks.add(ranked ? aside.substring(rank.end()) : aside);
            }
            options.add(new CheckLine.Option(skill, proficiency));
        }
        remarks.removeIf(remark -> PLAIN.matcher(remark).matches());
        Integer dc = opening.group(2) == null ? null : Integer.valueOf(opening.group(2));
        return new Ask(options, dc, mythic, opening.group(1) != null, remarks);
    }

    /** Divides words wherever a separator is outside parentheses. */
    static List<String> split(String words, Pattern separator) {
        String masked = ASIDE.matcher(words)
                .replaceAll(aside -> "#".repeat(aside.group().length()));
        List<String> pieces = new ArrayList<>();
        int from = 0;
        for (Matcher found = separator.matcher(masked); found.find(); from = found.end()) {
            pieces.add(words.substring(from, found.start()).strip());
        }
        pieces.add(words.substring(from).strip());
        pieces.removeIf(String::isEmpty);
        return pieces;
    }

    /** The skills that it names. Words that name none are left out. */
    List<String> skills() {
        return options.stream()
                .map(CheckLine.Option::skill)
                .filter(skill -> !skill.isEmpty())
                .toList();
    }

    /** The key of the skill that the words name, or nothing. Whatever else they say is added to the remarks. */
    private static String skill(String words, List<String> remarks) {
        Matcher named = SKILL.matcher(words);
        if (named.lookingAt()) {
            remarks.add(words.substring(named.end()).strip());
            return named.group(2) == null
                    ? Words.key(named.group(1) + "lore")
                    : named.group(2).toLowerCase(Locale.ROOT);
        }
        remarks.add(words);
        return LORE.matcher(words).find() ? Skills.LORE : words.matches("(?i)any\\b.*") ? Skills.ANY : "";
    }
}
