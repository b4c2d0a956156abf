package dev.ritualist.systems.secondedition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritualist.dice.Dice;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlotsTest {
    private final Play2e play = Play2e.slots();

    private List<Integer> slots(String id, int source) {
        return play.part("caster/" + id)
                .at("/sources/" + source + "/slots")
                .valueStream()
                .map(rank -> rank.path("current").asInt())
                .toList();
    }

    @Test
    void slotsFollowTheClassTableUnlessTheSheetHasItsOwn() {
        play.caster("wiz", "wizard", 5, "fear", "feats:['specialist']")
                .caster("nix", "mystic", 19, "fear", "")
                .caster("oda", "cleric", 6, "fear", "");
        play.add(
                "imp",
                5,
                "casting:[{name:'Class',kind:'spontaneous',casterClass:'sorcerer',tradition:'arcane',slots:[5,1,7]}]");
        assertThat(slots("wiz", 0)).containsExactly(4, 4, 3);
        assertThat(slots("nix", 0)).containsExactly(4, 4, 4, 4, 4, 4, 4, 4, 4, 1);
        assertThat(slots("oda", 1)).containsExactly(5);
        assertThat(slots("imp", 0)).containsExactly(1, 7);
    }

    @ParameterizedTest
    @CsvSource({"wizard,slice,9,8", "sorcerer,slice,7,6", "sorcerer,slice/signature:true,9,8"})
    void aHigherSlotHeightensAPreparedOrSignatureSpellAndIsSpentEitherWay(
            String casterClass, String known, int dice, int rank) {
        play.spell(
                "Slice", 6, "range:'9 feet',damage:[{formula:'7d8'}],heightening:[{every:1,damage:[{formula:'1d8'}]}]");
        int before = play.caster("lia", casterClass, 15, known, "")
                .part("caster/lia")
                .at("/sources/0/slots/7/current")
                .asInt();
        play.casts("lia", "slice", "rank:8", Play2e.ones(dice));
        assertThat(play.lastRank()).isEqualTo(rank);
        assertThat(slots("lia", 0).get(7)).isEqualTo(before - 1);
    }

    @ParameterizedTest
    @CsvSource({"3,1", "5,4", "7,6"})
    void onlyTheHighestFixedEntryReachedApplies(int rank, int dice) {
        play.spell(
                "Zap",
                2,
                "range:'9 feet',damage:[{formula:'1d6'}],heightening:[{rank:4,damage:[{formula:'4d6'}]},{rank:6,damage:[{formula:'6d6'}]}]");
        play.caster("lia", "sorcerer", 13, "zap/signature:true", "")
                .casts("lia", "zap", "rank:" + rank, Play2e.ones(dice));
        assertThat(play.table.dice.rolled()).containsExactly(new Dice(dice, 6));
    }

    @Test
    void onlyPreparedCantripsCanBeCastAndTheySpendNothing() {
        play.caster("lia", "wizard", 5, "shield detect-magic fear", "").does("lia", "rest", "");
        assertThat(play.refused("prepareSpells", "actor:'lia',prepared:{Class:[{spell:'shield',rank:1}]}"))
                .isEqualTo("invalid");
        play.does("lia", "prepareSpells", "prepared:{Class:[{spell:'shield',rank:0},{spell:'fear',rank:1}]}");
        assertThat(play.cannotCast("lia", "detect-magic", "")).isEqualTo("no-access");
        IntStream.range(0, 10).forEach(cast -> play.casts("lia", "shield", ""));
        assertThat(play.lastRank()).isEqualTo(3);
        assertThat(slots("lia", 0)).containsExactly(3, 3, 2);
        assertThat(play.casts("lia", "fear", "").cannotCast("lia", "fear", "")).isEqualTo("no-slot");
        assertThat(play.refused("prepareSpells", "actor:'lia'")).isEqualTo("not-ready");
    }

    @Test
    void theFocusPoolHoldsAtMostThreeAndRefocusNeverOverflows() {
        Stream.of("A", "B", "C").forEach(name -> play.spell(name, 1, "traits:['focus']"));
        play.spell("High", 4, "traits:['focus']").spell("Song", 1, "traits:['focus','cantrip']");
        play.add(
                "lia",
                5,
                "casting:[{name:'Order',kind:'focus',tradition:'primal',spells:" + Play2e.known("a b c high song")
                        + "}]");
        IntStream.range(0, 3).forEach(cast -> play.casts("lia", "a", ""));
        assertThat(play.lastRank()).isEqualTo(3);
        assertThat(play.cannotCast("lia", "b", "")).isEqualTo("no-points");
        play.casts("lia", "song", "");
        IntStream.range(0, 3).forEach(time -> play.does("lia", "refocus", ""));
        assertThat(play.refused("refocus", "actor:'lia'")).isEqualTo("no-need");
        assertThat(play.part("caster/lia").at("/focus/current").asInt()).isEqualTo(3);
        assertThat(play.cannotCast("lia", "high", "")).isEqualTo("rank-too-high");
    }

    @Test
    void anInnateSpellHasItsOwnUseAtAnyRankAndIsExpertFromLevelTwelve() {
        String innate =
                "attributes:{charisma:2},casting:[{name:'Blood',kind:'innate',tradition:'primal',spells:[{spell:'fear',rank:9}]}]";
        play.add("lia", 11, innate).add("ari", 12, innate).casts("lia", "fear", "");
        assertThat(play.lastRank()).isEqualTo(9);
        assertThat(play.cannotCast("lia", "fear", "")).isEqualTo("no-slot");
        assertThat(Stream.of("lia", "ari")
                        .map(id -> play.part("caster/" + id)
                                .at("/sources/0/spellDc")
                                .asInt()))
                .containsExactly(25, 28);
    }

    @Test
    void aCostIsSpentAndALocusIsKept() {
        play.spell("Rite", 1, "cost:{base:30},locus:'Mirror'")
                .caster("lia", "sorcerer", 1, "rite", "money:50,items:[{name:'mirror'}]");
        play.caster("ari", "sorcerer", 1, "rite", "money:50").casts("lia", "rite", "");
        assertThat(play.game().member("lia").items()).hasSize(1);
        assertThat(play.cannotCast("lia", "rite", "")).isEqualTo("cannot-pay");
        assertThat(play.cannotCast("ari", "rite", "")).isEqualTo("no-access");
    }

    @Test
    void aSpellThatLastsUntilPreparationsIsKeptUpWithItsSlot() {
        play.caster("lia", "sorcerer", 1, "mystic-armor light", "")
                .casts("lia", "mystic-armor", "")
                .casts("lia", "light", "")
                .does("lia", "rest", "");
        assertThat(play.refused("prepareSpells", "actor:'lia',extend:[2]")).isEqualTo("no-slot");
        play.does("lia", "prepareSpells", "extend:[1]");
        assertThat(play.effects()).containsExactly("Mystic Armor");
        assertThat(slots("lia", 0)).containsExactly(2);
        assertThat(play.gm("addCondition", "character:'lia',condition:'dead'")
                        .waits(24 * 60)
                        .effects())
                .isEmpty();
    }

    @Test
    void switchingSpellPointsOnAppliesAtOnceAndSwitchingBackLosesNothing() {
        play.caster("lia", "sorcerer", 5, "fear", "")
                .caster("nix", "mystic", 5, "fear", "")
                .casts("lia", "fear", "");
        play.gm("changeSettings", "settings:{spellPoints:true}")
                .casts("lia", "fear", "points:3")
                .casts("nix", "fear", "");
        assertThat(play.reserve("lia", "personal")).isEqualTo(5);
        assertThat(slots("nix", 0)).containsExactly(3, 4, 3);
        play.gm("changeSettings", "settings:{spellPoints:false}");
        assertThat(slots("lia", 0)).containsExactly(3, 4, 3);
    }

    @Test
    void swappingASpellTakesTenMinutesAndIsNoPreparation() {
        Play2e play = Play2e.slots()
                .caster("lia", "wizard", 1, "mystic-armor fear sleep light shield", "feats:['spellSubstitution']")
                .casts("lia", "mystic-armor", "");
        String swap = "actor:'lia',source:'Class',slot:%d,spell:'%s'";
        assertThat(play.refused("swapSpell", swap.formatted(0, "shield"))).isEqualTo("no-slot");
        assertThat(play.refused("swapSpell", swap.formatted(2, "sleep"))).isEqualTo("no-slot");
        assertThat(play.refused("swapSpell", swap.formatted(3, "fireball"))).isEqualTo("no-access");
        assertThat(play.gm("swapSpell", swap.formatted(3, "sleep")).effects()).containsExactly("Mystic Armor");
        assertThat(play.game().clock()).isEqualTo(600);
        assertThat(play.cannotCast("lia", "mystic-armor", "")).isEqualTo("no-slot");
        assertThat(play.cannotCast("lia", "fear", "")).isEqualTo("no-access");
        assertThat(play.casts("lia", "sleep", "")
                        .foe("Mage", 1)
                        .gm("creatureCasts", "creature:'Mage',spell:'fear'")
                        .log())
                .contains("Lia recognizes Mage's Fear");
    }

    @Test
    void swappingTakesTheAbility() {
        Play2e play = Play2e.slots().caster("lia", "wizard", 1, "fear sleep", "");
        assertThat(play.refused("swapSpell", "actor:'lia',source:'Class',slot:0,spell:'sleep'"))
                .isEqualTo("no-access");
    }
}
