package dev.ritualist.systems.shadowdark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.rules.GameTime;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.penance.OfferPenance;
import dev.ritualist.systems.shadowdark.sheet.SpellsKnown;
import dev.ritualist.systems.shadowdark.spell.Spell;
import dev.ritualist.systems.shadowdark.spell.Starters;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SheetTest extends AtTheTable {
    @ParameterizedTest
    @CsvSource({
        "1, 3, 2",
        "2, 4, 3",
        "3, 4 1, 3 1",
        "4, 4 2, 3 2",
        "5, 4 2 1, 3 2 1",
        "6, 4 3 2, 3 2 2",
        "7, 4 3 2 1, 3 3 2 1",
        "8, 4 4 2 2, 3 3 2 2",
        "9, 4 4 3 2 1, 3 3 2 2 1",
        "10, 4 4 4 2 2, 3 3 3 2 2"
    })
    void spellsKnownFollowTheLevel(int level, String wizard, String priest) {
        Function<String, String> row = className -> IntStream.rangeClosed(1, 5)
                .mapToObj(tier -> String.valueOf(SpellsKnown.allowed(className, level, tier)))
                .collect(Collectors.joining(" "))
                .replace(" 0", "");
        assertThat(List.of(row.apply("wizard"), row.apply("priest"))).containsExactly(wizard, priest);
    }

    @Test
    void oneSpellTooManyIsRefusedUnlessItIsExtra() {
        String sheet =
                "{'name':'Cal','className':'priest','spells':[{'name':'Light'},{'name':'Holy Weapon'},{'name':'Turn Undead'},{'name':'Cure Wounds'%s}]}";
        assertThat(refused("too-many-spells", () -> seat(sheet.formatted(""))))
                .startsWith("A level 1 priest knows 2 spells of tier 1, not 3.");
        seat(sheet.formatted(",'extra':true"));
        assertThat(game().member("cal").spells()).hasSize(4);
    }

    @Test
    void onlyANameIsNeededAndAPartIsAcceptedBackAsASheet() {
        seat("{'name':'Cal'}");
        casts(PIET, "bless", 1);
        play(new OfferPenance(PIET, "bless", 5L, "a vigil"));
        edit(
                WREN,
                "'spells':[{'name':'Web','save':''},{'name':'Web','source':'scroll'},{'name':'Web','source':'scroll'}]");
        Game before = game();
        before.party().keySet().forEach(id -> edit(id, ""));
        assertThat(game()).isEqualTo(before);
        assertThat(game().member(WREN).spells())
                .extracting(Spell::id)
                .containsExactly("web", "scroll-of-web", "scroll-of-web-2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'level':11 | A level must be from 0 to 10",
                "'abilities':{'intelligence':16} | modifier (not the score)",
                "'abilities':{'int':1} | An ability must be",
                "'hp':{'current':-1} | Current HP",
                "'spells':[{'name':'Unheard Of'}] | give its tier",
                "'spells':[{'name':'Wish','tier':6}] | The tier of Wish",
                "'spells':[{'name':'Sleep'},{'name':'sleep '}] | listed twice",
                "'spells':[{'name':'Sleep','duration':'1dd days'}] | like 2d6+1",
                "'spells':[{'name':'Sleep','numbers':[{'name':'damage','amount':'lots'}]}] | like 2d6+1"
            })
    void aBadSheetSaysWhatIsWrong(String fields, String fault) {
        assertThat(refused("invalid", () -> edit(WREN, fields))).contains(fault);
    }

    @Test
    void everyStarterSpellIsValid() {
        assertThat(Starters.SPELLS.values())
                .isNotEmpty()
                .allMatch(
                        spell -> spell.check().isEmpty() && !spell.description().isEmpty());
    }

    @Test
    void aSpellThatTheGmAddsNeedsOnlyItsNameOnASheet() {
        play(wire("{'action':'addSpell','spell':{'name':'Moth Call','tier':1,'duration':'1d4 hours'}}"));
        play(keepsake());
        edit(WREN, "'spells':[{'name':'Moth Call'}]");
        casts(WREN, "moth-call", 8, 3);
        assertThat(latest().until()).isEqualTo(3 * GameTime.HOUR);
    }
}
