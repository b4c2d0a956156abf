package dev.ritualist.systems.starwords;

import java.util.Map;
import java.util.TreeMap;

/** Each action and condition in a line or two. */
final class Glossary {
    private static final String STATUS = "A status effect. What it does is up to the GM.";

    static final Map<String, String> RULES = new TreeMap<>(Map.ofEntries(
            Map.entry(
                    "rollSpell",
                    "Roll a source on the d10, or take one of your birth signs, and roll a word from its column A. Then roll another source, and a word from its column B. The two words are your spell."),
            Map.entry(
                    "pickSource",
                    "A 10 on the d10 is any sun or moon that you like, except the one that gave the first word."),
            Map.entry(
                    "rollSigns",
                    "Find the star, sun and moon that you were born under. A spell's first word may come from any of them."),
            Map.entry(
                    "castSpell",
                    "Say what the words do, within your row of the power chart. When the Bout, Round or Turn ends, roll d20 plus your passion against the target number. A miss loses the spell for good, and deals only its least damage."),
            Map.entry(
                    "abandonSpell",
                    "Stop casting. There is no roll, and you keep the spell, but cannot begin another until this Bout, Round or Turn is over."),
            Map.entry("pass", "Spend this Bout on something other than a spell."),
            Map.entry(
                    "offerBargain",
                    "Change the power chart for one spell, in exchange for a drawback. It counts once the player agrees."),
            Map.entry(
                    "acceptBargain",
                    "Take the GM's numbers for this spell. The drawback falls due each time that it is cast."),
            Map.entry("declineBargain", "Keep this spell to the power chart."),
            Map.entry(
                    "ruleOnCast",
                    "Set a declared spell's target number, advantage or result, and whether its damage comes off Health or Armor."),
            Map.entry(
                    "interrupt",
                    "A spell needs unbroken concentration. An interrupted one has no roll and no effect, and is kept."),
            Map.entry(
                    "advance",
                    "End the Bout, Round or Turn. Every declared spell is rolled, in the order declared, and time moves on."),
            Map.entry(
                    "changePlay",
                    "Combat is counted in Bouts of 10 seconds, exploration in Rounds of 10 minutes, and travel in Turns of any length."),
            Map.entry("held fast", STATUS),
            Map.entry("invisible", STATUS),
            Map.entry("blinded", STATUS),
            Map.entry("asleep", STATUS)));

    private Glossary() {}
}
