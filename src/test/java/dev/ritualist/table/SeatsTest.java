package dev.ritualist.table;

import static dev.ritualist.table.Evening.ARI;
import static dev.ritualist.table.Evening.BO;
import static dev.ritualist.table.Evening.GM;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeatsTest {
    private final Evening evening = new Evening();

    @Test
    void aPlayerActsForTheirOwnCharactersAndTheGmForAny() {
        assertThat(evening.refusal(BO, Ward.act("pass", "ari")).message()).isEqualTo("Ari is not your character.");
        assertThat(evening.refusal(BO, Ward.act("pass", "nobody")).code()).isEqualTo("not-found");
        evening.does(GM, Ward.act("pass", "ari"));
        evening.does(GM, "{'action':'moveCharacter','character':'cy','seat':'s4'}");
        assertThat(evening.view(BO).path("choices").findValuesAsText("actor")).containsOnly("bo", "cy");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'action':'addCharacter','character':{'name':'X'},'seat':'s4'}",
                "{'action':'editCharacter','character':{'id':'bo','name':'X'}}",
                "{'action':'moveCharacter','character':'bo','seat':'s3'}",
                "{'action':'addBot'}",
                "{'action':'removeSeat','seat':'s4'}",
                "{'action':'lockTable','locked':true}",
                "{'action':'changeInvite'}",
                "{'action':'renameSession','name':'Mine'}",
                "{'action':'changeSettings','settings':{'hideDcs':false}}",
                "{'action':'setDice','seat':'s3','dice':'physical'}",
                "{'action':'nudge'}",
                "{'action':'pauseTimer','paused':true}",
                "{'action':'undo'}",
                "{'action':'resume'}",
                "{'action':'closeRound'}",
                "{'action':'heal','character':'ari','amount':5}",
                "{'action':'addRitual','text':'Test Ward - Level 2'}"
            })
    void aPlayerCannotDoWhatIsTheGms(String command) {
        assertThat(evening.refusal(ARI, command).code()).isEqualTo("forbidden");
    }

    @Test
    void aSpectatorCanDoNothing() {
        assertThat(evening.refusal(Seat.SPECTATOR, "{'action':'say','text':'Boo'}")
                        .code())
                .isEqualTo("forbidden");
        assertThat(evening.actions(Seat.SPECTATOR)).isEmpty();
    }

    @Test
    void aRemovedSeatsCharacterIsFreeForOnePersonToTake() {
        assertThat(evening.refusal(ARI, "{'action':'takeCharacter','character':'bo'}")
                        .code())
                .isEqualTo("taken");
        evening.does(GM, "{'action':'removeSeat','seat':'s4'}");
        evening.does(ARI, "{'action':'takeCharacter','character':'bo'}");
        assertThat(evening.at("seat/s3", "/characters")).isEqualTo("['ari','bo']");
        assertThat(evening.table.log(ARI)).contains("Bo's player plays Bo.");
        assertThat(evening.table.join("Dee")).isEqualTo("s6");
    }

    @Test
    void whoeverNamesNoCharacterTakesAFreeOneOrElseANewOne() {
        evening.does(GM, "{'action':'removeSeat','seat':'s4'}");
        evening.does(ARI, "{'action':'takeCharacter'}");
        assertThat(evening.at("seat/s3", "/characters")).isEqualTo("['ari','bo']");
        int party = evening.table.table().game().characters().size();
        evening.does(ARI, "{'action':'takeCharacter'}");
        assertThat(evening.table.table().game().characters()).hasSize(party + 1);
        assertThat(evening.at("seat/s3", "/characters")).startsWith("['ari','bo','");
    }

    @Test
    void onlyAPersonWithNoCharacterMayRelieveAHostedBot() {
        evening.does(GM, "{'action':'addBot','character':'bo'}");
        String take = "{'action':'takeCharacter','character':'bo'}";
        assertThat(evening.refusal(ARI, take).code()).isEqualTo("taken");
        String dee = evening.table.join("Dee");
        evening.does(dee, take);
        assertThat(evening.at("seat/" + dee, "/characters")).isEqualTo("['bo']");
        assertThat(evening.table.table().seating().seats().values())
                .noneMatch(seat -> seat.kind() == Seat.Kind.HOSTED_BOT);
    }

    @Test
    void aCharacterGoesToABotAndBack() {
        evening.does(GM, "{'action':'addBot','character':'bo'}");
        assertThat(evening.at("seat/s6", "")).contains("'hosted':true", "'characters':['bo']");
        evening.does(GM, "{'action':'moveCharacter','character':'bo','seat':'s4'}");
        assertThat(evening.view(GM).has("seat/s6")).isFalse();
    }

    @Test
    void oneClickSeatsABotWithACharacterOfItsOwn() {
        evening.does(GM, "{'action':'addBot'}");
        evening.does(GM, "{'action':'addBot'}");
        assertThat(evening.at("seat/s6", "/characters/0"))
                .isNotEmpty()
                .isNotEqualTo(evening.at("seat/s7", "/characters/0"));
    }

    @Test
    void aBotBringsNoRitualThatTheGmHasNotHandedOver() {
        IntStream.range(0, 5).forEach(bot -> evening.does(GM, "{'action':'addBot'}"));
        assertThat(evening.table.view(ARI).keySet())
                .filteredOn(part -> part.startsWith("library/"))
                .containsExactly("library/test-ward");
    }

    @Test
    void namesakesAreToldApart() {
        evening.does(BO, "{'action':'addCharacter','character':{'name':'Bo'}}");
        evening.does(BO, "{'action':'addCharacter','character':{'name':'Zoë d’Arc'}}");
        evening.does(BO, "{'action':'addCharacter','character':{'name':'🜁'}}");
        assertThat(evening.at("seat/s4", "/characters")).isEqualTo("['bo','bo-2','zoe-darc','character']");
        assertThat(evening.refusal(BO, "{'action':'addCharacter','character':{'id':'ari','name':'Ari'}}")
                        .code())
                .isEqualTo("taken");
        evening.table.join("GM");
        assertThat(evening.at("seat/s6", "/name")).isEqualTo("GM 2");
    }

    @Test
    void aWrongSettingIsNamed() {
        assertThat(evening.refusal(GM, "{'action':'changeSettings','settings':{'hideDc':true}}")
                        .message())
                .contains("\"hideDc\"", "hideDcs");
        assertThat(evening.refusal(GM, "{'action':'changeSettings','settings':{'dice':'loaded'}}")
                        .message())
                .contains("server, physical");
        assertThat(evening.refusal(GM, "{'action':'changeSettings','settings':{'timerSeconds':-1}}")
                        .message())
                .contains("from 0");
    }
}
