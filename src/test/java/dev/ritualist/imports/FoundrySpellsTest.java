package dev.ritualist.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.ritualist.Mangler;
import dev.ritualist.cli.Games;
import dev.ritualist.imports.foundry.Markup;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.Refusal;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.gm.AddRitual;
import dev.ritualist.systems.secondedition.gm.AddSpell;
import dev.ritualist.systems.secondedition.spell.Ritual;
import dev.ritualist.systems.secondedition.spell.Spell;
import dev.ritualist.systems.secondedition.statblock.Pastes;
import dev.ritualist.table.TestTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class FoundrySpellsTest {
    public static final String RITUAL = """
            {'name':'Lantern Vigil','type':'spell','system':{'level':{'value':3},'time':{'value':'1 week'},\
            'cost':{'value':'oil worth 20 gp'},'traits':{'rarity':'rare','value':[]},\
            'ritual':{'primary':{'check':'Arcana (expert)'},'secondary':{'checks':'Crafting, Society','casters':0}},\
            'description':{'value':'<p>You sit up.</p><hr /><p><strong>Success</strong> It glows.</p><p>Warmly.</p>\
            <p><strong>Critical Failure</strong> It sulks.</p><p>Moths come regardless.</p>'}}}""";

    static final String SPELL = """
            {'name':'Mend','type':'spell','system':{'level':{'value':1},'time':{'value':'1 to 2'},'target':{'value':'1 creature'},\
            'traits':{'value':['healing'],'traditions':['divine']},'duration':{'value':'1 minute','sustained':true},\
            'publication':{'title':'Starfinder Home Rules'},'defense':{'save':{'statistic':'will','basic':true}},\
            'damage':{'p':{'formula':'1d4','type':'bleed','category':'persistent'},\
            'a':{'formula':'1d8','type':'vitality','kinds':['damage','healing'],'applyMod':true}},\
            'heightening':{'type':'interval','interval':2,'damage':{'p':'1d4','a':'1d8'}},\
            'overlays':{'y':{'sort':2,'name':'Mend (Far)','system':{'time':{'value':'2'},'range':{'value':'30 feet'},\
            'damage':{'a':{'formula':'1d8+8'}},'heightening':{'damage':{'a':'1d8+8'}}}},'x':{'sort':1,'system':{'time':{'value':'1'}}}},\
            'description':{'value':'<p>It mends.</p><p><strong>Heightened (+2)</strong> More.</p>'}}}""";

    static final String SHADOWDARK = """
            {'name':'Bee Swarm','type':'Spell','system':{'tier':2,'range':'near','duration':{'type':'rounds','value':'1d4'},\
            'class':['Compendium.shadowdark.classes.Item.035nuVkU9q2wtMPs'],'description':'<p>Bees deal 2d6 damage.</p>'}}""";

    static final String FIRST_EDITION = """
            {'name':'Zap','type':'spell','system':{'level':1,'allowedClasses':{'tech':true,'myst':false},'source':'Ours',\
            'activation':{'type':'min','cost':10},'range':{'units':'ft','value':'30'},'actionType':'save',\
            'duration':{'units':'minute','value':'@details.cl.value*10'},'save':{'type':'fort','descriptor':'half'},\
            'damage':{'parts':[{'formula':'2d8 + 1','types':{'fire':true,'cold':false}}]},'description':{'value':'<p>Zap.</p>'}}}""";

    @Test
    void aRitualWithChecksButNoCastersAsks() {
        for (String casters : List.of("'casters':0", "'casters':null", "'other':1")) {
            Reading ritual = Reading.of(Reading.changed(RITUAL, "'casters':0", casters));
            assertThat(ritual.fields(Note.Kind.ASK)).containsExactly("secondaryCasters");
            assertThat(ritual.at("secondaryCasters")).isEmpty();
        }
    }

    @Test
    void aTableTakesWhatWasReadAndTakesStatBlocksAsText() {
        TestTable table = new TestTable(
                Games.ALL.stream()
                        .filter(game -> game.id().equals("pf2e"))
                        .findFirst()
                        .orElseThrow(),
                Map.of());
        table.gm(new AddRitual(Json.read(
                Reading.of(RITUAL).value().put("secondaryCasters", 2).put("name", "Oil Rite"), Ritual.class)));
        table.gm(new AddSpell(Json.read(Reading.of(SPELL).value(), Spell.class)));
        table.gm(new AddRitual(null, Pastes.RITUAL));
        table.gm(new AddSpell(null, Pastes.SPELL));
        assertThat(table.game(Game.class).library().rituals()).containsKeys("oil-rite", "lantern-vigil");
        assertThat(table.game(Game.class).library().spells()).containsKeys("mend", "frost-spike");
    }

    @Test
    void aRitual() {
        Reading ritual = Reading.of(Reading.changed(RITUAL, "'casters':0", "'casters':1.0"));
        assertThat(ritual.imported().system()).isEqualTo("pf2e");
        assertThat(Stream.of(
                                "rank",
                                "seconds",
                                "cost.base",
                                "traits",
                                "secondaryCasters",
                                "outcomes.success.text",
                                "description")
                        .map(ritual::at))
                .containsExactly(
                        "3",
                        "604800",
                        "20",
                        "['rare']",
                        "1",
                        "'It glows.\\nWarmly.'",
                        "'You sit up.\\nMoths come regardless.'");
        assertThat(ritual.said(Note.Kind.ESTIMATED)).contains("2 secondary checks but 1 secondary caster");
    }

    @Test
    void goldBecomesCreditsAtAStarfinderTable() {
        Reading ritual = new Reading(Reading.IMPORTS.read(Reading.bytes(RITUAL), new Hints("sf2e", null)));
        assertThat(ritual.at("cost.base")).isEqualTo("200");
        assertThat(ritual.said(Note.Kind.ESTIMATED)).isEqualTo("20 gp is taken as 200 credits.");
        assertThatThrownBy(() -> Reading.IMPORTS.read(Reading.bytes(RITUAL), new Hints("sf1e", null)))
                .hasMessage("That is for Pathfinder 2e, and this game is Starfinder 1e.");
    }

    @Test
    void aSpellWithVariants() {
        Reading spell = Reading.of(SPELL);
        assertThat(spell.imported().system()).isEqualTo("sf2e");
        assertThat(spell.at("damage"))
                .isEqualTo("[{'formula':'1d8','type':'vitality','heals':'living','addsAttribute':true}]");
        assertThat(Stream.of("defense", "basic", "duration.seconds", "duration.sustained")
                        .map(spell::at))
                .containsExactly("'will'", "true", "60", "true");
        assertThat(Stream.of("every", "text", "damage.0.formula").map(field -> spell.at("heightening.0." + field)))
                .containsExactly("2", "'More.'", "'1d8'");
        assertThat(spell.at("variants.0.name")).isEqualTo("'1 action'");
        assertThat(Stream.of("name", "range", "damage.0.formula", "heightening.0.damage.0.formula")
                        .map(field -> spell.at("variants.1." + field)))
                .containsExactly("'2 actions, Far'", "'30 feet'", "'1d8+8'", "'1d8+8'");
        assertThat(spell.said(Note.Kind.SKIPPED)).isEqualTo("The GM rolls \"1d4 persistent bleed\".");
    }

    @Test
    void aPackFromBeforeTheRemasterHasOneItemToALine() {
        Imported pack = Reading.of("""
                {'name':'Old Flame','type':'spell','data':{'level':{'value':2},'time':{'value':'2'},'category':{'value':'focus'},\
                'save':{'value':'reflex','basic':'basic'},'area':{'value':'10','areaType':'burst'},'range':{'value':'touch'},\
                'damage':{'value':{'0':{'value':'2d6','type':{'value':'fire'}}}},'heightening':{'type':'fixed','levels':{\
                '4':{'damage':{'value':{'0':{'value':'5d6'}}}},'6':{'range':{'value':'30 feet'}}}}}}
                {'name':'Rope','type':'equipment','data':{}}
                {'name':'Old Rite','type':'spell','data':{'level':{'value':2},'time':{'value':'1 hour'},'category':{'value':'ritual'},\
                'primarycheck':{'value':'Nature'},'secondarycheck':{'value':'Survival'},'secondarycasters':{'value':'2'}}}""").imported();
        Reading flame = new Reading(pack);
        assertThat(Stream.of(
                                "traits",
                                "defense",
                                "area",
                                "damage.0.formula",
                                "heightening.1.range",
                                "heightening.1.damage.0.formula")
                        .map(flame::at))
                .containsExactly("['focus']", "'reflex'", "'10-foot burst'", "'2d6'", "'30 feet'", "'5d6'");
        assertThat(pack.items().get(1).value().path("secondaryCasters").asInt()).isEqualTo(2);
        assertThat(pack.notes())
                .singleElement()
                .extracting(Note::text)
                .asString()
                .startsWith("\"Rope\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            It is @UUID[Compendium.pf2e.conditionitems.Item.Sickened]{Sickened 1}.   ~ It is Sickened 1.
            <em>Off</em>&nbsp;&amp; @UUID[Compendium.a.Item.Prone] &#8211; &lt;b&gt; ~ Off & Prone – <b>
            Done.<p>@UUID[Compendium.a.Item.Spell Effect: Glow]</p>                  ~ Done.
            @Damage[(2d6+6)[bludgeoning]] damage                                     ~ 2d6+6 bludgeoning damage
            @Damage[ceil(@item.level/2)d4[persistent,fire]]                          ~ 2d4 persistent fire
            a @Check[will|dc:26|basic] save or @Check[type:flat|dc:5]                ~ a DC 26 basic Will save or DC 5 flat check
            a @Template[type:cone|distance:30] for [[/gmr 1d4 #Days]]{1d4 days}      ~ a 30-foot cone for 1d4 days
            [[/r 2d6[fire]]] or $1                                                   ~ 2d6 fire or $1
            <ul><li><p>One</p></li><li>Two</li></ul>                                 ~ • One¶• Two
            <table><tr><th>A</th><th>B</th></tr> <tr><td>1</td><td>2</td></tr></table> ~ A | B¶1 | 2
            """)
    void markupBecomesReadableText(String html, String text) {
        assertThat(Markup.text(TextNode.valueOf(html), 3)).isEqualTo(text.replace('¶', '\n'));
    }

    @Test
    void aShadowdarkSpell() {
        Reading spell = Reading.of(SHADOWDARK);
        assertThat(Stream.of("tier", "range", "duration", "classes", "numbers.0.amount")
                        .map(spell::at))
                .containsExactly("2", "'Near'", "'1d4 rounds'", "['wizard']", "'2d6'");
        assertThat(spell.fields(Note.Kind.ESTIMATED)).containsExactly("numbers");
        assertThat(Reading.of(Reading.changed(SHADOWDARK, "'tier':2", "'tier':null"))
                        .fields(Note.Kind.ASK))
                .containsExactly("tier");
    }

    @Test
    void aFirstEditionSpell() {
        Reading spell = Reading.of(FIRST_EDITION);
        assertThat(Stream.of("classes", "level", "castingTime", "range", "duration", "save", "dice", "rolls")
                        .map(spell::at))
                .containsExactly(
                        "['technomancer']",
                        "1",
                        "'10 minutes'",
                        "'30 ft.'",
                        "'10 minutes/level'",
                        "'Fortitude half'",
                        "['2d8+1']",
                        "'fire damage'");
        Reading variable = Reading.of(Reading.changed(FIRST_EDITION, "'level':1", "'level':1,'isVariableLevel':true"));
        assertThat(variable.fields(Note.Kind.ASK)).containsExactly("highestLevel");
        assertThat(variable.at("dice")).isEmpty();
    }

    @Test
    void aPastedSpellWhoseGlyphWasLostAsksForItsActions() {
        Reading spell = Reading.of(Reading.changed(Pastes.SPELL, "[two-actions] ", ""));
        assertThat(spell.fields(Note.Kind.ASK)).containsExactly("actions");
        assertThat(spell.fields(Note.Kind.ESTIMATED)).contains("damage", "outcomes", "heightening");
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void anyValueInAnyFieldIsReadOrRefused() {
        Mangler mangler = new Mangler(5, "@Damage[", "[[", "]", "(", "<", "<li>", "&#", "9", "{", "@item.level", " ");
        List<Optional<Refusal>> results = new ArrayList<>();
        for (String fixture : List.of(RITUAL, SPELL, SHADOWDARK, FIRST_EDITION)) {
            for (MatchResult value : Pattern.compile("(?<=:)(?:'[^']*'|\\d+|true)")
                    .matcher(fixture)
                    .results()
                    .toList()) {
                Stream<String> odd = Stream.of("null", "[]", "{}", "-1", "1e99", "true", "''");
                Stream<String> texts = Stream.concat(
                                Stream.generate(() ->
                                                mangler.mangle(value.group().replace("'", "")))
                                        .limit(12),
                                mangler.floods("", 9_000))
                        .map(text -> TextNode.valueOf(text).toString());
                Stream.concat(odd, texts)
                        .map(other -> fixture.substring(0, value.start()) + other + fixture.substring(value.end()))
                        .forEach(file -> results.add(Refusal.thrownBy(() -> Reading.of(file))));
            }
        }
        assertThat(results).anyMatch(Optional::isEmpty).anyMatch(Optional::isPresent);
    }
}
