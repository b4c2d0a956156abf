package dev.ritualist.systems.sf1e.statblock;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritualist.rules.Refused;
import dev.ritualist.systems.sf1e.script.Ritual;
import dev.ritualist.systems.sf1e.script.Step;
import java.util.ArrayList;
import java.util.List;

/** Stat blocks of our own, in the layouts that people paste. */
final class Blocks {
    static final String SCRIPT =
            "Prepare the Space (Life Science, Profession [glass blower], or Survival; sickened for 1 minute; retry),"
                    + " Sacrifice (fine sand worth 1,500 credits), Invoke Entity (Fort; fire damage, failure),"
                    + " Speak the Name (the first finder), Open the Way (Will; the flame drifts, dims, and misleads)";
    static final String FIRST =
            "You kindle a floating flame that leads lost travellers home. The effects of this ritual last for 3 days.";
    static final String SECOND = "Its keeper’s assistants can’t snuff it—whatever their “script” or source says.";

    static final String COLONS = "Wayfinder Flame (3)\nSource: HB pg. 12\nScript: " + SCRIPT
            + "\nAssistants: up to 2\nRound Length: 10 minutes\n" + FIRST + "\n" + SECOND;
    static final String BARE = "Wayfinder Flame - Level 3 -\n\nSource HB pg. 12\nScript " + SCRIPT
            + "\nAssistants up to 2\nRound Length 10 minutes\n\n" + FIRST + "\n" + SECOND;
    static final String STACKED = "Wayfinder Flame\n- Level 3\nSource\nHB pg. 12\nScript\n" + SCRIPT
            + "\nAssistants\nup to 2\nRound Length\n10 minutes\n" + FIRST + "\n" + SECOND;
    static final String MARKDOWN = "---\ntags: \nAssistants:up to 2\nLevel: 3\n---\n\n# WAYFINDER FLAME - LEVEL 3\n"
            + "**Source**:: _HB pg. 12_  \n**Script** " + SCRIPT
            + "  \n**Assistants** up to 2  \n**Round Length** 10 minutes\n\n" + FIRST + "  \n" + SECOND;
    static final List<String> LAYOUTS = List.of(COLONS, BARE, STACKED, MARKDOWN);

    static final String VARIES = """
            # Call Storm Beast - Level 2
            **Script** varies
            **Assistants** up to 1 per level of the ritual
            **Round Length** 1 minute

            You summon a beast whose CR the level limits. Harm is sonic for a thunder beast and cold for a hail beast.
            You can add the Prepare the Area action to the beginning of the script; this requires an Engineering check. \
            If you fail that check, the beast roams free.
            You can add the Speak the Name action to the end of the script.
            **2nd:** Script Open the Way (Fort; damage, failure)
            **3rd–4th:** Script Sacrifice (items); Open the Way (Fort; damage, failure)
            """;

    private Blocks() {}

    static Ritual read(String text) {
        return StatBlock.read(text, null);
    }

    static String block(String script, String assistants, String round) {
        return "Test Ward - Level 2\nScript: " + script + "\nAssistants: " + assistants + "\nRound Length: " + round;
    }

    static String block(String script) {
        return block(script, "any", "1 hour");
    }

    static String titled(String title) {
        return block("Sacrifice (items)").replace("Test Ward - Level 2", title);
    }

    static List<Step> steps(String script) {
        return read(block(script)).scripts().get(0).steps();
    }

    /** Every field that is set, told without the writer's help. */
    static String facts(Step step) {
        List<String> facts = new ArrayList<>(List.of(step.title()));
        facts.addAll(step.checks());
        if (step.damage()) {
            facts.add("damage=" + requireNonNullElse(step.damageType(), "untyped"));
        }
        step.conditions().forEach(condition -> facts.add(condition.name() + "=" + condition.seconds()));
        Step.Cost cost = step.cost();
        if (cost != null) {
            facts.add("cost=" + cost.resolve() + "/" + cost.items() + "/" + cost.credits() + "/" + cost.offering());
        }
        if (step.names() != null) {
            facts.add("names=" + step.names());
        }
        if (step.note() != null) {
            facts.add((step.noteIsHarm() ? "harm=" : "note=") + step.note());
        }
        if (step.onMiss() != Step.OnMiss.CONTINUE) {
            facts.add(step.onMiss().name());
        }
        return String.join(" ", facts);
    }

    static List<String> facts(List<Step> steps) {
        return steps.stream().map(Blocks::facts).toList();
    }

    static void assertUnreadable(String text, String... words) {
        assertThatThrownBy(() -> read(text)).isInstanceOfSatisfying(Refused.class, refused -> {
            assertThat(refused.refusal().code()).isEqualTo("unreadable");
            assertThat(refused.refusal().message()).contains(words);
        });
    }
}
