package dev.ritualist.imports;

import static dev.ritualist.imports.Fixtures.FOUNDRY_SHADOWDARK;
import static dev.ritualist.imports.Fixtures.SHADOWDARKLINGS;
import static dev.ritualist.imports.Reading.changed;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShadowdarkCharactersTest {
    @Test
    void shadowdarklingsGivesModifiersTalentsAndScrolls() {
        Reading miren = Reading.of(SHADOWDARKLINGS);
        assertThat(miren.at("abilities"))
                .isEqualTo("{'strength':-4,'dexterity':-1,'constitution':1,'intelligence':4,'wisdom':0,'charisma':2}");
        assertThat(miren.at("castingBonus")).isEqualTo("1");
        assertThat(miren.at("gold")).isEqualTo("15");
        assertThat(miren.at("spells"))
                .isEqualTo("[{'name':'Alarm','tier':1,'extra':true},{'name':'Sleep','tier':1,'advantage':true},"
                        + "{'name':'Web','tier':2,'source':'scroll'}]");
        assertThat(miren.fields(Note.Kind.ESTIMATED)).containsExactly("hp.current");
        assertThat(miren.fields(Note.Kind.ASK)).isEmpty();
    }

    @Test
    void aStatedCastingRollWins() {
        String stated = changed(SHADOWDARKLINGS, "'attacks':[]", "'attacks':['SPELLS: for a spell, roll 1d20+7']");
        assertThat(Reading.of(stated).at("castingBonus")).isEqualTo("3");
    }

    @Test
    void whatTheFileDoesNotSayOfAnUnlistedSpellIsAsked() {
        Reading miren = Reading.of(changed(SHADOWDARKLINGS, "Alarm, Sleep", "Glass Door, Moth Cloud"));
        assertThat(miren.at("spells.0")).isEqualTo("{'name':'Glass Door','tier':2}");
        assertThat(miren.at("spells.1")).isEqualTo("{'name':'Moth Cloud'}");
        assertThat(miren.fields(Note.Kind.ASK))
                .containsExactlyInAnyOrder("spells.1.tier", "spells.0.duration", "spells.1.duration");
    }

    @Test
    void aPriestHasTurnUndeadAndASpellTooManyIsExtra() {
        String priest = changed(SHADOWDARKLINGS, "'class':'Wizard','level':3", "'class':'Priest','level':1");
        Reading miren = Reading.of(changed(priest, "Alarm, Sleep", "Light, Cure Wounds, Holy Weapon"));
        assertThat(miren.at("spells.2")).isEqualTo("{'name':'Holy Weapon','tier':1,'extra':true}");
        assertThat(miren.at("spells.3")).isEqualTo("{'name':'Turn Undead','tier':1,'extra':true}");
        assertThat(miren.fields(Note.Kind.ESTIMATED)).contains("spells.2.extra");
    }

    @Test
    void foundryAddsTalentsToWhatItStores() {
        Reading ulm = Reading.of(FOUNDRY_SHADOWDARK);
        assertThat(ulm.at("className")).isEqualTo("'priest'");
        assertThat(ulm.at("abilities.wisdom")).isEqualTo("3");
        assertThat(ulm.at("castingBonus")).isEqualTo("1");
        assertThat(ulm.at("hp")).isEqualTo("{'current':5,'max':8}");
        assertThat(ulm.at("spells"))
                .isEqualTo("[{'name':'Cure Wounds','tier':1,'lock':{'rest':true},'advantage':true},"
                        + "{'name':'Salt Circle','tier':1,'range':'Close','duration':'3 rounds'}]");
        assertThat(ulm.fields(Note.Kind.ASK)).isEmpty();
    }

    @Test
    void anOlderFoundryFileReadsTheSame() {
        String older = changed(FOUNDRY_SHADOWDARK, "'wis':{'value':14}", "'wis':{'base':13,'bonus':1}");
        older = changed(older, "abilities.wis.value", "abilities.wis.bonus");
        older = changed(older, "'max':6", "'max':8,'base':6,'bonus':0");
        older = changed(older, "roll.spell.bonus.all", "bonuses.spellcastingCheckBonus");
        older = changed(
                older,
                "roll.spell.advantage.cure-wounds','mode':2,'value':'1'",
                "bonuses.advantage','mode':2,'value':'cure-wounds'");
        assertThat(Reading.of(older).value())
                .isEqualTo(Reading.of(FOUNDRY_SHADOWDARK).value());
    }

    @Test
    void anUnknownClassIsEstimatedFromCastingOrAsked() {
        String unknown = changed(FOUNDRY_SHADOWDARK, "oZWzXx1WRLg286zD", "somethingElse");
        assertThat(Reading.of(unknown).fields(Note.Kind.ESTIMATED)).containsExactly("className");
        Reading silent = Reading.of(changed(unknown, "spellcasting.classes", "other"));
        assertThat(silent.at("className")).isEmpty();
        assertThat(silent.fields(Note.Kind.ASK)).containsExactly("className");
    }
}
