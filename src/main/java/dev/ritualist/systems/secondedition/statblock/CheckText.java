package dev.ritualist.systems.secondedition.statblock;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Words;
import dev.ritualist.rules.text.Numbers;
import dev.ritualist.rules.text.Spelling;
import dev.ritualist.systems.secondedition.check.Proficiency;
import dev.ritualist.systems.secondedition.check.Skills;
import dev.ritualist.systems.secondedition.spell.CheckLine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a ritual's check entries. "A, B, C" is three checks, "A, B, or C" is one, and "A or B, C" is two. */
final class CheckText {
    private static final Pattern COMMA = Pattern.compile(",");
    private static final Pattern ANY_BREAK = Pattern.compile("[,;]");
    private static final Pattern NEXT_CHECK = Pattern.compile(";|(?i),? and ");
    private static final Pattern OF_PRIMARY = Pattern.compile("(?i)whichever|primary");
    private static final Pattern NOT = Pattern.compile("(?i)n['’]t|not\\b|different|other than|unused");
    private static final Pattern HOW_MANY = Pattern.compile("(?i)whichever (two|three|four)");

    private final Doubts doubts;

    CheckText(Doubts doubts) {
        this.doubts = doubts;
    }

    /** There is only one primary check, so any list is a choice. */
    CheckLine primary(String words) {
        return line(Ask.split(words, ANY_BREAK).stream().map(Ask::of).toList(), "primary", null);
    }

    List<CheckLine> secondary(String words, CheckLine primary, @Nullable Integer casters) {
        List<String> primarySkills =
                primary.skills().stream().map(CheckLine.Option::skill).toList();
        List<CheckLine> lines = new ArrayList<>();
        for (String clause : Ask.split(words, NEXT_CHECK)) {
            for (List<Ask> check : checks(clause, primarySkills, casters)) {
                CheckLine line = line(check, "secondary." + lines.size(), relation(check));
                lines.addAll(Collections.nCopies(copies(check, line), line));
            }
        }
        return lines;
    }

    /** Gathers the stretches between commas into checks. */
    private List<List<Ask>> checks(String clause, List<String> primarySkills, @Nullable Integer casters) {
        List<Ask> asks = Ask.split(clause, COMMA).stream().map(Ask::of).toList();
        Deque<List<Ask>> checks = new ArrayDeque<>();
        for (int at = 0; at < asks.size(); at++) {
            Ask ask = asks.get(at);
            Predicate<List<Ask>> joins = before -> false;
            if (relation(List.of(ask)) != null) {
                joins = before -> isBare(before)
                        && primarySkills.containsAll(before.get(0).skills());
            } else if (ask.continues()) {
                joins = CheckText::isBare;
            } else if (at == asks.size() - 1
                    && ask.skills().size() > 1
                    && !checks.isEmpty()
                    && isBare(checks.getLast())) {
                boolean one = Objects.equals(casters, 1);
                joins = before -> one && isBare(before);
                doubts.estimated(
                        "secondary",
                        Words.quote(clause) + " could be one check or several. It is taken as "
                                + (one ? "one, for the one caster." : "several."));
            }
            List<Ask> check = new ArrayList<>(List.of(ask));
            if (!checks.isEmpty() && (ask.continues() || isAfterthought(ask))) {
                check.addAll(0, checks.removeLast());
            }
            while (!checks.isEmpty() && joins.test(checks.getLast())) {
                check.addAll(0, checks.removeLast());
            }
            checks.add(check);
        }
        return List.copyOf(checks);
    }

    /** A list with no "or", of which the primary check uses one skill, leaves a check for each of the others. */
    private int copies(List<Ask> check, CheckLine line) {
        boolean listed = check.size() > 1
                && check.stream()
                        .allMatch(ask -> !ask.continues() && ask.skills().size() == 1);
        Matcher stated = HOW_MANY.matcher(requireNonNullElse(line.note(), ""));
        int copies = stated.find() ? Numbers.read(stated.group(1)) : listed ? check.size() - 1 : 1;
        if (line.primarySkill() != CheckLine.Relation.DIFFERENT || copies == 1) {
            return 1;
        }
        doubts.estimated(
                "secondary",
                "Taken as " + copies + " checks among the skills that the primary check does not use."
                        + " The GM sees that each takes a different one.");
        return copies;
    }

    private CheckLine line(List<Ask> asks, String field, CheckLine.@Nullable Relation relation) {
        List<CheckLine.Option> named =
                asks.stream().flatMap(ask -> ask.options().stream()).toList();
        Deque<CheckLine.Option> options = new ArrayDeque<>();
        Proficiency proficiency = null;
        // A proficiency also covers the skills before it that have none.
        for (int at = named.size() - 1; at >= 0; at--) {
            CheckLine.Option option = named.get(at);
            proficiency = option.proficiency() == null ? proficiency : option.proficiency();
            if (!option.skill().isEmpty()) {
                options.addFirst(new CheckLine.Option(option.skill(), proficiency));
            }
        }
        String note =
                asks.stream().flatMap(ask -> ask.remarks().stream()).distinct().collect(Collectors.joining("; "));
        if (options.isEmpty()) {
            options.add(new CheckLine.Option(Skills.ANY, proficiency));
            doubts.estimated(field, Words.quote(note) + " names no skill, so any is allowed. " + hint(note));
        } else if (!note.isEmpty() && relation == null) {
            doubts.skipped(field, Words.quote(note) + " is kept as a note for the GM to judge. " + hint(note));
        }
        boolean settled = note.isEmpty()
                || (relation != null
                        && !note.contains(";")
                        && !HOW_MANY.matcher(note).find());
        return new CheckLine(
                options.stream().distinct().toList(),
                asks.stream().map(Ask::dc).filter(Objects::nonNull).findFirst().orElse(null),
                relation,
                asks.stream().anyMatch(Ask::mythic),
                settled ? null : note);
    }

    private static String hint(String words) {
        return Spelling.hint(words, Ask.KNOWN.stream().map(Words::title).toList());
    }

    private static CheckLine.@Nullable Relation relation(List<Ask> check) {
        return check.stream()
                .flatMap(ask -> ask.remarks().stream())
                .filter(remark -> OF_PRIMARY.matcher(remark).find())
                .map(remark -> NOT.matcher(remark).find() ? CheckLine.Relation.DIFFERENT : CheckLine.Relation.SAME)
                .findFirst()
                .orElse(null);
    }

    private static boolean isBare(List<Ask> check) {
        return check.size() == 1 && check.get(0).skills().size() == 1 && relation(check) == null;
    }

    /** Words such as "matching the ley line", which say more about the check before them. */
    private static boolean isAfterthought(Ask ask) {
        return ask.skills().isEmpty()
                && ask.remarks().stream()
                        .anyMatch(remark -> remark.matches("(?i)(as|if|whichever|with|\\w+ing|based|see) .*"));
    }
}
