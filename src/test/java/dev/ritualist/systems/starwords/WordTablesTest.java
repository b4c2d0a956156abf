package dev.ritualist.systems.starwords;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.Action;
import dev.ritualist.systems.starwords.roller.RollSpell;
import dev.ritualist.systems.starwords.words.ReplaceWords;
import dev.ritualist.systems.starwords.words.Source;
import dev.ritualist.systems.starwords.words.WordTable;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WordTablesTest extends AtTheTable {
    private static final List<String> A = List.of("Red", "Old", "Naïve", "Sea Green", "Wet", "Sly");
    private static final List<String> B = List.of("Fox", "Oak", "Café", "Witch's Hat", "Dog", "Cat");

    /** Each row's number, word A and word B are the format's arguments. */
    private static String rows(String format) {
        return IntStream.range(0, 6)
                .mapToObj(i -> format.formatted(i + 1, A.get(i), B.get(i)))
                .collect(Collectors.joining());
    }

    static Stream<String> pastes() {
        return Stream.of(
                rows("%2$s\t%3$s\n"),
                rows("%2$s, %3$s\r\n").strip(),
                rows("%2$s;%3$s;unused, really\r"),
                "\uFEFF" + rows("\"%2$s\",\"%3$s\"\n\n"),
                "A\tB\tC\n" + rows("%2$s\t%3$s\tunused\n"),
                "The Herald,,\n,,\nd6,Column A,Column B\n" + rows("%d,%s,%s\n") + ",,\n",
                "Roll;Quality;Thing\n" + rows("%d.;%s;%s;;\n"),
                "```csv\n" + rows("%d,,%s,,%s\n") + "```",
                "sep=;\n" + rows("%2$s;%3$s\n"),
                "Word 2\tWord 1\n" + rows("%3$s\t%2$s\n"),
                rows("\t%2$s\u00A0\t %3$s\n"),
                rows("%d,%s,%s\n").lines().sorted(Comparator.reverseOrder()).collect(Collectors.joining("\n")));
    }

    private String fault(String paste) {
        return refused("invalid", new ReplaceWords(Source.SUN1, null, paste));
    }

    @ParameterizedTest
    @MethodSource("pastes")
    void aPasteReadsTheSameHoweverASpreadsheetGaveIt(String paste) {
        play(new ReplaceWords(Source.SUN1, "Sol", paste));
        assertThat(game().table(Source.SUN1)).isEqualTo(new WordTable(Source.SUN1, "Sol", A, B));
    }

    @Test
    void aQuotedCellMayHoldAnythingAndIsKeptForAnotherSession() {
        play(new ReplaceWords(Source.SUN1, null, rows("%2$s,%3$s\n").replace("Red", "\"Red,\n\"\"raw\"\"\"")));
        Action kept = keepsake();
        play(new ReplaceWords(Source.SUN1, null, null));
        assertThat(WordTable.SHIPPED).contains(game().table(Source.SUN1));
        play(kept);
        play(new RollSpell(WYN, Source.SUN1), 1, 1, 1);
        assertThat(spells()).last().isEqualTo("Red, \"raw\" Anvil");
    }

    @Test
    void aWrongShapeNamesTheLine() {
        String clean = rows("%2$s,%3$s\n");
        assertThat(fault("\n" + clean.replace(",Oak", ""))).startsWith("Line 3 has no word in column B.");
        assertThat(fault(clean.replace("Wet", ""))).startsWith("Line 5 has no word in column A.");
        assertThat(fault(rows("%2$s %3$s\n"))).startsWith("Line 1 has no word in column B.");
        assertThat(fault(clean.replace("Sly,Cat", "")))
                .isEqualTo("Line 5 ends the table after 5 rows, but a sun has 6 rows of words.");
        assertThat(fault("Quality,Thing\n" + clean))
                .startsWith("Line 7 is one row too many")
                .contains("If line 1 is a header");
        assertThat(fault(rows("%d,%s,%s\n").replace("4", "3"))).startsWith("Line 4 needs a row number of its own");
        assertThat(fault(clean.replace("Dog", "g".repeat(41)))).startsWith("Line 5: a word may be at most 40");
        assertThat(fault("d6,B,C\n" + rows("%d,%s,%s\n"))).startsWith("Line 1 names only one");
        assertThat(fault(" \n")).startsWith("There are no words");
    }

    @Test
    void noPasteCrashesTheReader() {
        Random random = new Random(5);
        List<String> bits = List.of("\"", ",", ";", "\t", "\n", "\n", "1", "A", "B", "word", " ");
        for (int i = 0; i < 2_000; i++) {
            String paste = random.ints(random.nextInt(40), 0, bits.size())
                    .mapToObj(bits::get)
                    .collect(Collectors.joining());
            new ReplaceWords(Source.SUN1, null, paste)
                    .check(game())
                    .ifPresent(refusal -> assertThat(refusal.message()).matches("(Line \\d+|There).*"));
        }
    }
}
