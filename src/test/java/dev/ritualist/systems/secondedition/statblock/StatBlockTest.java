package dev.ritualist.systems.secondedition.statblock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Refused;
import dev.ritualist.systems.secondedition.check.Tradition;
import dev.ritualist.systems.secondedition.spell.Affliction;
import dev.ritualist.systems.secondedition.spell.CheckLine;
import dev.ritualist.systems.secondedition.spell.Damage;
import dev.ritualist.systems.secondedition.spell.Edition;
import dev.ritualist.systems.secondedition.spell.Lasting;
import dev.ritualist.systems.secondedition.spell.Portion;
import dev.ritualist.systems.secondedition.spell.Ritual;
import dev.ritualist.systems.secondedition.spell.Spell;
import dev.ritualist.systems.secondedition.spell.Targets;
import dev.ritualist.systems.secondedition.spell.Variant;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatBlockTest {
    private static final Ritual VIGIL = ritual(Pastes.RITUAL);
    private static final Spell SPIKE = spell(Pastes.SPELL);

    @Test
    void aRitual() {
        assertThat(VIGIL.name()).isEqualTo("Lantern Vigil");
        assertThat(VIGIL.rank()).isEqualTo(3);
        assertThat(VIGIL.traits()).containsExactly("uncommon", "consecration");
        assertThat(VIGIL.seconds()).isEqualTo(GameTime.DAY);
        assertThat(VIGIL.secondaryCasters()).isEqualTo(2);
        assertThat(VIGIL.secondary())
                .extracting(CheckLine::primarySkill)
                .containsExactly(CheckLine.Relation.DIFFERENT, null);
        assertThat(VIGIL.lastsSeconds()).isEqualTo(GameTime.WEEK);
        assertThat(Edition.PF2E.price(VIGIL.cost(), VIGIL.heightening(), 3, 4)).isEqualTo(80);
        assertThat(Edition.PF2E.price(VIGIL.cost(), VIGIL.heightening(), 5, 4)).isEqualTo(4_800);
        assertThat(VIGIL.outcomes()).extracting("failure.text").isEqualTo("Nothing comes of it.");
        assertThat(VIGIL.description()).startsWith("You sit up").endsWith("them alone.");
    }

    @Test
    void aSpell() {
        assertThat(SPIKE.actions()).isEqualTo(2);
        assertThat(SPIKE.traditions()).containsExactly(Tradition.ARCANE, Tradition.PRIMAL);
        assertThat(SPIKE.targets()).isEqualTo(new Targets("up to 2 creatures", 2, false, null));
        assertThat(SPIKE.defense()).isEqualTo(Spell.Defense.FORTITUDE);
        assertThat(SPIKE.duration()).isEqualTo(new Lasting(60L, true, false, null, null));
        assertThat(SPIKE.damage()).containsExactly(new Damage("3d6", "cold", null, false));
        assertThat(SPIKE.heightening().get(0).damage())
                .extracting(Damage::formula)
                .containsExactly("2d6");
        assertThat(SPIKE.outcomes())
                .extracting(
                        "criticalSuccess.damage", "success.damage", "failure.conditions", "criticalFailure.conditions")
                .containsExactly(Portion.NONE, Portion.HALF, List.of(new Affliction("slowed 1", 6L)), List.of());
    }

    @Test
    void anyWidthOfWrappingReadsTheSame() {
        for (int width = 34; width <= 120; width++) {
            assertThat(ritual(Pastes.wrapped(Pastes.RITUAL, width)))
                    .as("width " + width)
                    .usingRecursiveComparison()
                    .isEqualTo(VIGIL);
            assertThat(spell(Pastes.wrapped(Pastes.SPELL, width)))
                    .as("width " + width)
                    .usingRecursiveComparison()
                    .isEqualTo(SPIKE);
        }
    }

    @Test
    void soDoOtherWaysOfCopying() {
        List<UnaryOperator<String>> ways = List.of(
                text -> "\uFEFF" + text.replace("\n", "\r\n").replace(' ', '\u00a0'),
                text -> text.replace("\n", "\n\n"),
                text -> text.replace("; ", "\n"),
                text -> "PFS Standard\n" + text.replaceFirst(" (\\[two-actions] )?(?=Spell|Ritual)", "\n$1\n"),
                text -> text.replaceFirst("(Cold|Uncommon) (Con\\w+) ?", "$1$2"),
                text -> "## " + text.replaceAll("(?m)^(Range|Cast|Duration|Success|Heightened \\(.*?\\))", "**$1:**"),
                text -> text.replaceAll("(?m)(^|; )(Range|Targets|Cast|Failure) ", "\n$2\n"),
                text -> text.lines().limit(2).collect(Collectors.joining("\n")).toUpperCase(Locale.ROOT)
                        + text.substring(text.indexOf('\n', text.indexOf('\n') + 1)));
        for (UnaryOperator<String> way : ways) {
            assertThat(ritual(way.apply(Pastes.RITUAL)))
                    .as(way.apply(Pastes.RITUAL))
                    .isEqualTo(VIGIL);
            assertThat(spell(way.apply(Pastes.SPELL)))
                    .as(way.apply(Pastes.SPELL))
                    .isEqualTo(SPIKE);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [one-action]                    | 1
            ◆◆                              | 2
            ⬽                               | 3
            Two Actions                     | 2
            Single Action                   | 1
            [free-action]                   | 0
            [one-action] to [three-actions] | 1 2 3
            ◆ or ◆◆◆                        | 1 3
            1 to 3 actions                  | 1 2 3
            """)
    void actionsAreGlyphsOrWordsInTheTitleOrUnderCast(String signs, String counts) {
        for (String paste : List.of(
                "Zap " + signs + " Cantrip 1\nIt zaps.", "Zap Cantrip 1\nCast " + signs + " verbal\nIt zaps.")) {
            Spell zap = spell(paste);
            Stream<Integer> read = zap.variants().isEmpty()
                    ? Stream.ofNullable(zap.actions())
                    : zap.variants().stream().map(Variant::actions);
            assertThat(read.map(String::valueOf).collect(Collectors.joining(" ")))
                    .isEqualTo(counts);
            assertThat(zap.name()).isEqualTo("Zap");
            assertThat(zap.isCantrip()).isTrue();
        }
    }

    @Test
    void aReactionKeepsItsTriggerAndANameMayEndInReaction() {
        Spell duck = spell("Chain Reaction [reaction] Focus 1\nTrigger You are shot at.\nYou duck.");
        assertThat(duck)
                .extracting("name", "reaction", "description")
                .containsExactly("Chain Reaction", true, "Trigger: You are shot at\nYou duck.");
        assertThat(spell("Chain Reaction Spell 1\nCast 10 minutes\nIt spreads."))
                .extracting("name", "seconds")
                .containsExactly("Chain Reaction", 600L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ritual 3              | Rite                    | Could not read "Lantern Vigil Rite". Expected a title with a rank
            Cast 1 day            | Cast all night          | "all night" is not a length of time
            Secondary Casters 2   | Secondary Casters some  | "some" does not say how few
            ; Secondary Casters 2 | ''                      | It lists 2 secondary checks, but no number of secondary casters
            Ritual 3              | Ritual 11               | No rank from 1 to 10
            """)
    void whatIsMissingIsNeverTakenForNothing(String from, String to, String message) {
        assertThatThrownBy(() -> ritual(Pastes.RITUAL.replace(from, to)))
                .isInstanceOf(Refused.class)
                .hasMessageContaining(message);
    }

    @Test
    void aPageMayHoldSeveral() {
        assertThat(Blocks.in(Pastes.SPELL + "\n" + Pastes.RITUAL))
                .extracting(Block::name)
                .containsExactly("Frost Spike", "Lantern Vigil");
        assertThatThrownBy(() -> ritual(Pastes.SPELL)).hasMessage("\"Frost Spike\" is a spell, not a ritual.");
    }

    private static Ritual ritual(String text) {
        return StatBlock.ritual(text, Edition.PF2E);
    }

    private static Spell spell(String text) {
        return StatBlock.spell(text, Edition.PF2E);
    }
}
