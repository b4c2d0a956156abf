package dev.ritualist.systems.secondedition.game;

import dev.ritualist.dice.Dice;
import dev.ritualist.dice.Roll;
import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Check;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Reader;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The log's plain sentences. The journal keeps a deed's name and its facts, so the wording can change. A sentence
 * takes the actor's name, if there is an actor, and then the facts.
 */
public enum Deed {
    JOINED("%s joins the party"),
    SHEET_CHANGED("%s's sheet is changed"),
    APPEARED("%s appears"),
    FELL("%s is at 0 HP"),
    UNHURT("%s has no HP to regain"),
    EASED("%s is now %s"),
    WILLING("%s accepts others' spells"),
    UNWILLING("%s refuses others' spells"),
    RESTED("The party sleeps for 8 hours"),
    PREPARED("%s makes their daily preparations"),
    EXTENDED("%s keeps %s going for another day"),
    SWAPPED("%s spends 10 minutes to swap %s for %s"),
    KEPT_VIGIL("%s keeps the ritual going through the night, while the others rest"),
    REFOCUSED("%s spends 10 minutes to Refocus, and regains a Focus Point"),

    ENCOUNTER_BEGAN("An encounter begins. The order is %s"),
    ROUND_BEGAN("Round %s begins"),
    TURN_BEGAN("It is %s's turn"),
    ACTED("%s spends %s"),
    ENCOUNTER_ENDED("The encounter ends"),
    PASSED("%s passes"),

    PAID("%s gives up %s"),
    BEGAN_LONG("%s begins to cast %s, which takes %s"),
    BEGAN_OPEN("%s begins %s with %s, and leaves it open"),
    ABANDONED("%s abandons %s, and what went into it is lost"),
    DISRUPTED("%s's %s is disrupted, and what went into it is lost"),
    CONCENTRATED("%s tries to cast while stupefied"),
    SHAPED("%s uses %s"),
    SHAPE_WASTED("%s's %s is wasted"),
    NOTED("%s: %s"),
    ATTACKED("%s attacks %s"),
    STRUCK("%s Strikes %s with %s"),
    SOUGHT("%s tries to aim at %s, who is concealed"),
    SAVED("%s saves against %s"),
    SAVE_IMPROVED("%s's save counts as one degree better (%s)"),
    ROLLED_FOR("%s rolls %s"),
    UNAFFECTED("%s is not a valid target, and is unaffected"),
    SUFFERED("%s is %s for %s"),
    COUNTERACTED("%s tries to counteract %s"),
    WITHSTOOD("%s is not counteracted"),
    EFFECT_BEGAN("%s is in effect%s"),
    EFFECT_ENDED("%s ends"),
    FREED("%s is no longer under %s"),
    SUSTAINED("%s sustains %s"),
    DISMISSED("%s dismisses %s"),
    COMMANDED("%s is commanded, and has 2 actions"),
    SUMMONED("%s is summoned, and has 2 actions"),
    SLOWED("%s is slowed, and has only %s"),
    BANISHED("%s is gone"),
    REVERTED("%s reverts to what it was"),
    LEFT_BEHIND("%s leaves %s behind"),
    REJOINED("%s goes back to %s"),
    STRAYED("%s goes its own way"),
    OVERPOWERED("%s's spell fails, and overpowers the magic that summoned it"),
    RECOGNIZED("%s recognizes %s, at rank %s"),
    RECALLED("%s tries to identify the spell"),
    COUNTERED("%s counters %s"),
    DISBELIEVED("%s tries to disbelieve %s"),
    SAW_THROUGH("%s sees through %s"),
    STILL_CONCEALS("%s is hazy, and still conceals what is behind it from %s"),
    SLIPPED("%s tries to slip past %s"),
    UNSEEN("%s is invisible to %s"),
    TRIGGERED("%s sets off %s"),
    DARKENED("%s is put out by the darkness"),
    SHONE("%s shines"),

    FED("%s uses %s on %s, which holds %s"),
    JOINED_CHANT("%s joins the chant, and %s holds %s"),
    RAISED("%s raises the limit of %s to rank %s"),
    READIED("%s gets ready to join a chant"),
    OVERCHARGED("%s overcharges %s"),
    ITEM_BROKE("%s is broken"),
    ITEM_GONE("%s is gone"),
    REGAINED("%s regains %s"),
    LEAKED("%s loses %s"),
    USED("%s uses %s"),
    PRAYED("%s prays for 10 minutes"),
    PLACED_ALLY("%s is %s reach of %s's %s"),
    PLACED_BOND("%s's bonded item or familiar is %s"),
    ON_SITE("%s is on the sacred site"),
    OFF_SITE("%s leaves the sacred site"),
    BEGAN_INVOKING("%s begins the Ritual of Invocation, which takes 10 minutes"),
    INVOKED("%s completes the Ritual of Invocation"),
    ASKED("%s asks the GM for %s"),
    WEARY("%s has cast %s spell ranks within the hour, and the GM may call for a save"),
    RULED_NO("The GM says no: %s"),

    DAY_SPENT("Day %s of %s is done"),
    SECONDARY_CHECK("%s makes a secondary check"),
    PRIMARY_CHECK("%s makes the primary check"),
    DROPPED("That result is after a drop of %s, for critically failed secondary checks"),
    PLEDGED("%s pledges %s"),
    TROUBLED("%s The GM must say whether the ritual goes on"),
    CARRIED_ON("The GM lets the ritual go on"),
    CHECK_ASKED("The GM calls for a secondary check of %s"),
    CHECK_WAIVED("The GM waives the secondary check of %s"),
    RESULT_SET("The GM rules %s a %s"),
    WAIVED("The GM waives the %s requirement of %s"),
    RESTORED("The GM restores the %s requirement of %s"),
    TAUGHT("%s learns %s"),
    FORGOT("%s forgets %s"),
    MONEY_SET("%s now has %s"),
    POINTS_SET("%s now has %s in %s");

    private final String sentence;

    Deed(String sentence) {
        this.sentence = sentence;
    }

    public void tell(Play<Game> play, @Nullable String actor, Object... facts) {
        play.happen(new News.Done(this, actor, texts(facts)));
    }

    /** Rolls the attempt with any fortune or misfortune, and tells of it. */
    public Outcome check(Play<Game> play, Attempt attempt, Object... facts) {
        Outcome outcome = checkOnce(play, Luck.on(play.game(), attempt), facts);
        Luck.spend(play, attempt.actor());
        return outcome;
    }

    /** For a ritual's check or a flat one, which takes one die whatever their luck. */
    public Outcome checkOnce(Play<Game> play, Attempt attempt, Object... facts) {
        Check check = attempt.roll(play);
        play.happen(new News.Checked(this, attempt.actor(), texts(facts), check));
        return check.outcome();
    }

    /** Rolls against no DC, tells of it, and gives the total. */
    public int roll(Play<Game> play, String actor, Dice dice, List<Modifier> modifiers, String purpose) {
        Roll roll = play.roll(actor, dice, purpose);
        play.happen(new News.Rolled(this, actor, List.of(purpose), roll, modifiers));
        return roll.total() + Modifier.total(modifiers);
    }

    String words(Reader reader, @Nullable String actor, List<String> facts) {
        return sentence.formatted(Stream.concat(Stream.ofNullable(actor).map(reader::name), facts.stream())
                .toArray());
    }

    private static List<String> texts(Object... facts) {
        return Stream.of(facts).map(Object::toString).toList();
    }
}
