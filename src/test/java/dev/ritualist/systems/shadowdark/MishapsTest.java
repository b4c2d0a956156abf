package dev.ritualist.systems.shadowdark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.dice.Dice;
import dev.ritualist.rules.Action;
import dev.ritualist.rules.Spreadsheet;
import dev.ritualist.systems.shadowdark.game.MishapTable;
import dev.ritualist.systems.shadowdark.gm.ReplaceMishaps;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MishapsTest extends AtTheTable {
    private static final List<String> OWN = IntStream.rangeClosed(2, 12)
            .mapToObj(roll -> "Frogs, \"many\"; kind " + roll)
            .toList();

    private static String rows(IntFunction<String> row) {
        return IntStream.rangeClosed(2, 12).mapToObj(row).collect(Collectors.joining("\r\n"));
    }

    static Stream<String> pastes() {
        return Stream.of(
                rows(roll -> OWN.get(roll - 2)),
                "Roll twice\n\n" + rows(roll -> OWN.get(roll - 2)) + "\n",
                "\uFEFFd12\tEffect\n1\tRoll twice\n" + rows(roll -> roll + "\t" + OWN.get(roll - 2)),
                rows(roll -> roll + ". " + OWN.get(roll - 2).replace("; ", ";\n")),
                rows(roll -> roll + "," + Spreadsheet.quoted(OWN.get(roll - 2))));
    }

    @Test
    void aOneMeansTwoMoreRollsAndAFurtherOneIsRolledAgain() {
        casts(WREN, "storm", 1, 1, 5, 1, 9);
        List<String> middle = MishapTable.MIDDLE.shipped();
        assertThat(mishaps())
                .containsExactly(
                        "Roll twice more, and suffer both.", middle.get(3), "Roll that one again.", middle.get(7));
    }

    @ParameterizedTest
    @CsvSource({"1, 1d8", "2, 1d8", "3, 2d6", "4, 2d6", "5, 3d8"})
    void aTwoDealsTheTiersDamageToTheCaster(int tier, String damage) {
        edit(WREN, "'spells':[{'name':'Risk','tier':%d,'extra':true}]".formatted(tier));
        Dice dice = Dice.parse(damage);
        casts(
                WREN,
                "risk",
                IntStream.concat(
                                IntStream.of(1, 2),
                                IntStream.generate(dice::sides).limit(dice.count()))
                        .toArray());
        assertThat(table.dice.rolled()).last().isEqualTo(dice);
        assertThat(game().member(WREN).hp().current()).isEqualTo(30 - dice.highest());
    }

    @Test
    void aMishapsDamageTestsTheCastersFocus() {
        casts(WREN, "grip", 9);
        casts(WREN, "step", 1, 2, 4);
        assertThat(game().owesFocusCheck(WREN)).isTrue();
    }

    @Test
    void theGmCanReplaceOneEntryAndItsDamageIsDealtToo() {
        play(new ReplaceMishaps(MishapTable.LOW, 7, "Bees! You take 1d4 damage."));
        casts(WREN, "step", 1, 7, 3);
        assertThat(mishaps()).containsExactly("Bees! You take 1d4 damage.");
        assertThat(game().member(WREN).hp().current()).isEqualTo(27);
    }

    @ParameterizedTest
    @MethodSource("pastes")
    void aWholeTableCanBePastedKeptForAnotherSessionAndPutBack(String paste) {
        play(new ReplaceMishaps(MishapTable.HIGH, null, paste));
        assertThat(game().library().mishaps(MishapTable.HIGH)).isEqualTo(OWN);
        Action kept = keepsake();
        play(new ReplaceMishaps(MishapTable.HIGH, null, null));
        assertThat(game().library().mishaps(MishapTable.HIGH)).isEqualTo(MishapTable.HIGH.shipped());
        play(kept);
        assertThat(game().library().mishaps(MishapTable.HIGH)).isEqualTo(OWN);
    }

    @Test
    void aTableOfTheWrongShapeSaysWhy() {
        assertThat(refused("invalid", new ReplaceMishaps(MishapTable.LOW, null, "Frogs\nToads")))
                .contains("that has 2");
        assertThat(refused(
                        "invalid",
                        new ReplaceMishaps(MishapTable.LOW, null, rows(roll -> (roll == 5 ? 6 : roll) + ". Frogs"))))
                .startsWith("Line 4 is numbered 6");
        refused("invalid", new ReplaceMishaps(MishapTable.LOW, 1, "A 1 is always two more rolls."));
    }
}
