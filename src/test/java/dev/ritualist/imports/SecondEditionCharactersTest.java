package dev.ritualist.imports;

import static dev.ritualist.imports.Fixtures.FOUNDRY_SECOND;
import static dev.ritualist.imports.Fixtures.PATHBUILDER;
import static dev.ritualist.imports.Reading.changed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SecondEditionCharactersTest {
    private static List<String> totals(Reading who, String... keys) {
        return Stream.of(keys).map(key -> who.at("skills." + key + ".bonus")).toList();
    }

    @Test
    void pathbuilderTotalsFollowTheRules() {
        Reading yse = Reading.of(PATHBUILDER);
        assertThat(yse.imported().system()).isEqualTo("pf2e");
        assertThat(totals(yse, "religion", "athletics", "deepRoadsLore", "stealth", "will", "perception"))
                .containsExactly("14", "10", "8", "-1", "13", "13");
        assertThat(yse.at("hp")).isEqualTo("{'current':67,'max':67}");
        assertThat(yse.at("money")).isEqualTo("16");
        assertThat(yse.at("rituals")).isEqualTo("['rune-trap']");
        assertThat(yse.at("resistances")).isEqualTo("{'poison':2}");
        assertThat(yse.at("feats")).isEqualTo("['reachSpell']");
        assertThat(yse.fields(Note.Kind.ESTIMATED)).containsExactly("hp.current");
        assertThat(yse.fields(Note.Kind.ASK)).isEmpty();
    }

    @Test
    void pathbuilderHasEachKindOfSource() {
        Reading yse = Reading.of(PATHBUILDER);
        assertThat(yse.value().path("casting").findValuesAsText("kind"))
                .containsExactly("prepared", "font", "innate", "focus");
        assertThat(yse.at("casting.0.casterClass")).isEqualTo("'cleric'");
        assertThat(yse.at("casting.0.slots")).isEqualTo("[5,3,3,2]");
        assertThat(yse.at("casting.0.spellDc")).isEqualTo("21");
        assertThat(yse.at("casting.0.prepared"))
                .isEqualTo(
                        "[{'spell':'light','rank':0},{'spell':'fear','rank':1},{'spell':'fear','rank':1},{'spell':'fear','rank':3}]");
        assertThat(yse.at("casting.2.spells.0.uses")).isEqualTo("2");
        assertThat(yse.at("casting.2.attack")).isEqualTo("6");
    }

    @Test
    void aListLongerThanTheSlotsIsASpellbook() {
        Reading yse = Reading.of(changed(PATHBUILDER, "['Fear','Fear']", "['Fear','Bless','Bane','Alarm']"));
        assertThat(yse.at("casting.0.prepared")).isEqualTo("[]");
        assertThat(yse.fields(Note.Kind.ESTIMATED)).contains("casting.0.prepared");
    }

    @Test
    void untrainedImprovisationIsAnEstimate() {
        Reading yse = Reading.of(changed(PATHBUILDER, "Reach Spell", "Untrained Improvisation"));
        assertThat(totals(yse, "stealth", "athletics")).containsExactly("3", "10");
        assertThat(yse.fields(Note.Kind.ESTIMATED)).contains("skills");
    }

    @Test
    void hephaistosWritesPathbuildersShapeForStarfinder() {
        String file = changed(
                changed(PATHBUILDER, "'class':'Cleric'", "'class':'Mystic'"), "'specificProficiencies':{},", "");
        Reading mystic = Reading.of(changed(file, "'acTotal':21", "'other':21"));
        assertThat(mystic.imported().format()).isEqualTo("Hephaistos");
        assertThat(mystic.imported().system()).isEqualTo("sf2e");
        assertThat(mystic.at("money")).isEqualTo("160");
        assertThat(mystic.at("ac")).isEqualTo("16");
        assertThat(mystic.fields(Note.Kind.ESTIMATED)).contains("ac");
        assertThat(mystic.at("skills.computers")).isEmpty();
        assertThat(mystic.fields(Note.Kind.ASK)).containsExactly("skills.computers", "skills.piloting");
    }

    @Test
    void aHomemadeClassIsForWhicheverGameIsWanted() {
        Hints starfinder = new Hints("sf2e", null);
        byte[] homemade = Reading.bytes(changed(PATHBUILDER, "'class':'Cleric'", "'class':'Starcaller'"));
        assertThat(Reading.IMPORTS.read(homemade, starfinder).system()).isEqualTo("sf2e");
        assertThatThrownBy(() -> Reading.IMPORTS.read(Reading.bytes(PATHBUILDER), starfinder))
                .hasMessage("That is for Pathfinder 2e, and this game is Starfinder 2e.");
    }

    @Test
    void withNoLevelThereAreNoTotals() {
        Reading yse = Reading.of(changed(PATHBUILDER, "'level':5,", ""));
        assertThat(yse.at("skills.religion")).isEqualTo("{'proficiency':'expert'}");
        assertThat(yse.fields(Note.Kind.ASK)).containsExactly("level", "hp");
    }

    @Test
    void foundryAttributesAreRebuiltFromBoostsUpToTheirLevel() {
        assertThat(Reading.of(FOUNDRY_SECOND).at("attributes"))
                .isEqualTo("{'strength':0,'dexterity':3,'constitution':1,'intelligence':4,'wisdom':3,'charisma':1}");
        assertThat(Reading.of(changed(FOUNDRY_SECOND, "'level':{'value':7}", "'level':{'value':10}"))
                        .at("attributes.intelligence"))
                .isEqualTo("5");
        assertThat(Reading.of(changed(
                                FOUNDRY_SECOND,
                                "'hp':6,'boosts'",
                                "'hp':6,'alternateAncestryBoosts':['str','int'],'boosts'"))
                        .at("attributes"))
                .isEqualTo("{'strength':1,'dexterity':2,'constitution':2,'intelligence':4,'wisdom':3,'charisma':0}");
    }

    @Test
    void foundryTotalsCountOnlyWhatAlwaysHoldsAndAreEstimates() {
        Reading tamsin = Reading.of(FOUNDRY_SECOND);
        assertThat(totals(
                        tamsin,
                        "arcana",
                        "society",
                        "stealth",
                        "nature",
                        "ledgerLore",
                        "fortitude",
                        "reflex",
                        "perception"))
                .containsExactly("16", "13", "13", "3", "13", "11", "15", "12");
        assertThat(tamsin.at("ac")).isEqualTo("24");
        assertThat(tamsin.at("hp")).isEqualTo("{'current':40,'max':62}");
        assertThat(tamsin.at("resistances")).isEqualTo("{'cold':3}");
        assertThat(tamsin.at("conditions")).isEqualTo("[{'name':'drained 1'}]");
        assertThat(tamsin.at("money")).isEqualTo("17");
        assertThat(tamsin.fields(Note.Kind.ESTIMATED)).containsExactly("skills", "ac", "hp.max");
        assertThat(tamsin.said(Note.Kind.SKIPPED)).contains("Lens", "Rime");
        assertThat(tamsin.fields(Note.Kind.ASK)).isEmpty();
    }

    @Test
    void foundryKeepsWhatIsPreparedAndSpent() {
        Reading tamsin = Reading.of(FOUNDRY_SECOND);
        assertThat(tamsin.value().path("casting")).hasSize(2);
        assertThat(tamsin.at("casting.0.spellDc")).isEqualTo("25");
        assertThat(tamsin.at("casting.0.prepared")).isEqualTo("[{'spell':'fear','rank':2},{'spell':'fear','rank':2}]");
        assertThat(tamsin.at("spent.slots")).isEqualTo("[{'source':'Book','spell':'fear','rank':2}]");
        assertThat(tamsin.at("spent.focus")).isEqualTo("1");
        assertThat(tamsin.at("rituals")).isEqualTo("['rune-trap']");
        assertThat(tamsin.at("feats")).isEqualTo("['counterspell']");
        assertThat(tamsin.at("items")).isEqualTo("[{'kind':'wand','name':'Wand of Fear','rank':1,'used':true}]");
    }

    @Test
    void aStarfinderClassMakesAFoundryFileStarfinders() {
        Reading tamsin = Reading.of(changed(FOUNDRY_SECOND, "'name':'Wizard'", "'name':'Witchwarper'"));
        assertThat(tamsin.imported().system()).isEqualTo("sf2e");
        assertThat(tamsin.at("money")).isEqualTo("170");
        assertThat(totals(tamsin, "computers")).containsExactly("4");
    }
}
