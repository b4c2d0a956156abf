package dev.ritualist.imports;

import static dev.ritualist.imports.Fixtures.FOUNDRY_STARFINDER;
import static dev.ritualist.imports.Fixtures.HEPHAISTOS;
import static dev.ritualist.imports.Reading.changed;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FirstEditionCharactersTest {
    @Test
    void hephaistosGivesItsTotalsAndWhatIsLeftOfEachPool() {
        Reading zoe = Reading.of(HEPHAISTOS);
        assertThat(zoe.at("level")).isEqualTo("5");
        assertThat(zoe.at("skills"))
                .isEqualTo("{'mysticism':{'bonus':12,'ranks':5},'lifeScience':{'bonus':1,'ranks':0},"
                        + "'professionTeaSeller':{'bonus':8,'ranks':1}}");
        assertThat(zoe.at("stamina")).isEqualTo("{'current':22,'max':31}");
        assertThat(zoe.at("resolve")).isEqualTo("{'current':5,'max':6}");
        assertThat(zoe.at("resistances")).isEqualTo("{'cold':5}");
        assertThat(zoe.fields(Note.Kind.ASK)).isEmpty();
    }

    @Test
    void aHephaistosSpellTakesItsLevelFromItsOwnClass() {
        Reading zoe = Reading.of(HEPHAISTOS);
        assertThat(zoe.at("magic.classes.mystic"))
                .isEqualTo("{'level':4,'spells':[{'name':'Glow','level':0},{'name':'Mend Flesh','level':2}],"
                        + "'extraSlots':[0,1,0,0,0,0],'spent':[2,0,0,0,0,0]}");
        assertThat(zoe.fields(Note.Kind.ESTIMATED))
                .containsExactly("magic.classes.mystic.spells.1", "magic.classes.mystic.spent");
        assertThat(zoe.said(Note.Kind.SKIPPED)).contains("Spark");
    }

    @Test
    void aConditionInAHephaistosTotalDoesNotCountTwice() {
        String shaken = changed(HEPHAISTOS, "'active':false", "'active':true");
        Reading zoe = Reading.of(changed(
                shaken,
                "'total':12,'ranks':5,'bonuses':[]",
                "'total':10,'ranks':5,'bonuses':[{'value':-2,'source':'Shaken'}]"));
        assertThat(zoe.at("conditions")).isEqualTo("[{'name':'shaken'},{'name':'flat-footed'}]");
        assertThat(zoe.at("skills.mysticism.bonus")).isEqualTo("12");
        assertThat(zoe.fields(Note.Kind.ESTIMATED)).contains("skills", "saves");
    }

    @Test
    void foundryScoresAddRaceThemeIncreasesAndThenAugmentations() {
        assertThat(Reading.of(FOUNDRY_STARFINDER).at("magic.abilities"))
                .isEqualTo(
                        "{'strength':10,'dexterity':14,'constitution':10,'intelligence':20,'wisdom':14,'charisma':12}");
    }

    @Test
    void foundryTotalsFollowTheRules() {
        Reading oru = Reading.of(FOUNDRY_STARFINDER);
        // Mysticism is 5 ranks, 3 as a class skill, 2 for Wisdom, 1 typed in, and the better of two insight bonuses.
        assertThat(oru.at("skills"))
                .isEqualTo("{'acrobatics':{'bonus':1,'ranks':1},'lifeScience':{'bonus':13,'ranks':5},"
                        + "'mysticism':{'bonus':14,'ranks':5},'physicalScience':{'bonus':5,'ranks':0},"
                        + "'professionDj':{'bonus':5,'ranks':1}}");
        assertThat(oru.at("saves")).isEqualTo("{'fortitude':2,'reflex':3,'will':6}");
        assertThat(oru.at("resistances")).isEqualTo("{'fire':5}");
        assertThat(oru.at("conditions")).isEqualTo("[{'name':'shaken'}]");
        assertThat(oru.at("magic.classes.technomancer"))
                .isEqualTo("{'level':5,'spent':[2,0,0,0,0,0],'spells':[{'name':'Static Burst','level':2}]}");
        assertThat(oru.fields(Note.Kind.ESTIMATED)).isEmpty();
        assertThat(oru.fields(Note.Kind.ASK)).isEmpty();
    }

    @Test
    void aFoundryMaximumIsWorkedOutIfItIsMissingAndQuestionedIfItDiffers() {
        assertThat(Reading.of(changed(FOUNDRY_STARFINDER, ",'max':29", "")).at("hp"))
                .isEqualTo("{'current':20,'max':29}");
        Reading odd = Reading.of(changed(FOUNDRY_STARFINDER, "'max':29", "'max':33"));
        assertThat(odd.at("hp.max")).isEqualTo("33");
        assertThat(odd.fields(Note.Kind.ESTIMATED)).containsExactly("hp.max");
    }

    @Test
    void aModifierThatCannotBeWorkedOutMakesTheTotalsEstimates() {
        Reading oru = Reading.of(changed(FOUNDRY_STARFINDER, "'modifier':'3'", "'modifier':'@resources.zeal.value'"));
        assertThat(oru.at("skills.mysticism.bonus")).isEqualTo("12");
        assertThat(oru.fields(Note.Kind.ESTIMATED)).contains("skills");
        assertThat(oru.said(Note.Kind.SKIPPED)).contains("could not be worked out: Lore.");
    }

    @Test
    void aFileFromBeforeFoundry10ReadsTheSame() {
        assertThat(Reading.of(changed(FOUNDRY_STARFINDER, "'system':", "'data':")))
                .isEqualTo(Reading.of(FOUNDRY_STARFINDER));
    }
}
