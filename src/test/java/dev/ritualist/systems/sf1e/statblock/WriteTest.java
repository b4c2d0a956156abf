package dev.ritualist.systems.sf1e.statblock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.ritualist.rules.GameTime;
import dev.ritualist.systems.sf1e.script.Assistants;
import dev.ritualist.systems.sf1e.script.Ritual;
import dev.ritualist.systems.sf1e.script.RitualLimits;
import dev.ritualist.systems.sf1e.script.Step;
import dev.ritualist.systems.sf1e.script.StepAction;
import dev.ritualist.systems.sf1e.script.StepLimits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WriteTest {
    private static final List<String> WORDS = List.of(
            "a lock of hair",
            "retry",
            "Will",
            "items",
            "see text",
            "Script: Sacrifice (items)",
            "oil; salt, and (ash",
            "the \"old\" one",
            "dazed for ages",
            "500 credits",
            "EMP BURST",
            "Level 3 Ward",
            "and then",
            "Source",
            "1. Begin",
            "Speak the Name",
            "Café d’Été",
            "Summon Rain");
    private static final List<String> PROSE = List.of(
            "",
            "It glows.",
            "or so they say",
            "Assistants: none\nScript: lost.",
            "You summon a cat.\nIt lasts 1 hour.",
            "Sacrifice (items) first.",
            "You can add the Speak the Name action to the end of it.",
            "Harm is fire for a red one, cold for a blue one.");

    private final Random random = new Random(7);

    @Test
    void writesThePublishedForm() {
        String text = """
                Test Ward - Level 2
                Script: Gather Power (Engineering or Mysticism; fire damage, dazed for 1 hour, retry), Sacrifice (salt worth 2,000 credits)
                Assistants: up to 2
                Round Length: 10 minutes
                Lasts: 1 day

                It hums.

                It also glows.
                """;
        assertThat(StatBlock.write(Blocks.read(text))).isEqualTo(text);
    }

    @Test
    void whatWasReadReadsBack() {
        Published.RITUALS.values().forEach(WriteTest::assertReadsBack);
        assertReadsBack(Blocks.read(Blocks.VARIES));
        assertReadsBack(Blocks.read(Blocks.COLONS));
    }

    @Test
    void anyRitualReadsBackWhateverItsWordsResemble() {
        for (int i = 0; i < 500; i++) {
            assertReadsBack(ritual());
        }
    }

    private static void assertReadsBack(Ritual ritual) {
        String text = StatBlock.write(ritual);
        assertThatCode(() -> assertThat(Blocks.read(text)).isEqualTo(ritual))
                .as(text)
                .doesNotThrowAnyException();
    }

    private Ritual ritual() {
        List<Ritual.Script> scripts = new ArrayList<>();
        for (int level = 1 + random.nextInt(6); level <= 6; level += 1 + random.nextInt(4)) {
            for (String variant :
                    random.nextInt(4) == 0 ? RitualLimits.VARIANTS : Collections.<String>singletonList(null)) {
                scripts.add(new Ritual.Script(
                        level,
                        variant,
                        Stream.generate(this::step).limit(1 + random.nextInt(3)).toList()));
            }
        }
        return new Ritual(
                pick(WORDS),
                maybe(pick(WORDS)),
                scripts,
                pick(List.of(
                        Assistants.ANY,
                        Assistants.NONE,
                        new Assistants(3, null, false),
                        new Assistants(1, 2, true),
                        new Assistants(2, 2, false))),
                1 + random.nextInt(200_000),
                pick(PROSE),
                maybe(GameTime.YEAR + 5),
                Stream.generate(() -> new Ritual.OptionalStep(random.nextBoolean(), step()))
                        .limit(random.nextInt(3))
                        .toList(),
                pick(List.of(Map.of(), Map.of("Deep sea", "cold", "none", "void"))),
                random.nextBoolean());
    }

    private Step step() {
        Step step;
        do {
            StepAction action = pick(List.of(StepAction.values()));
            Step.Custom custom =
                    action == StepAction.CUSTOM_ACTION ? new Step.Custom(pick(WORDS), random.nextBoolean()) : null;
            String names = action == StepAction.SPEAK_THE_NAME ? maybe(pick(WORDS)) : null;
            Step.Cost cost =
                    maybe(new Step.Cost(random.nextInt(3), random.nextBoolean(), maybe(12_500L), maybe(pick(WORDS))));
            step = random.nextBoolean()
                    ? new Step(
                            action,
                            custom,
                            List.of(),
                            false,
                            null,
                            List.of(),
                            Step.OnMiss.CONTINUE,
                            cost,
                            names,
                            null,
                            false)
                    : new Step(
                            action,
                            custom,
                            pick(List.of(
                                    List.of("will"),
                                    List.of(Step.GM_PICKS),
                                    List.of("bluff", "professionStarPilot", "lifeScience"))),
                            random.nextBoolean(),
                            maybe(pick(List.of("fire", "negative energy"))),
                            pick(List.of(
                                    List.of(),
                                    List.of(
                                            new Step.Affliction("dazed", null),
                                            new Step.Affliction("lit up", 3_661L)))),
                            pick(List.of(Step.OnMiss.values())),
                            null,
                            names,
                            maybe(pick(WORDS)),
                            random.nextBoolean());
        } while (StepLimits.check(step).isPresent());
        return step;
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    private <T> T maybe(T item) {
        return random.nextBoolean() ? item : null;
    }
}
