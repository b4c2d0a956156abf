package dev.ritualist.systems.shadowdark;

import java.util.Map;
import java.util.TreeMap;

/** Each action and condition in a line or two. */
final class Glossary {
    private static final String SENSE = "What this hinders is up to the GM, who can give disadvantage on a check.";
    private static final String HELPLESS = "They cannot act, and any focus spell of theirs ends.";

    static final Map<String, String> RULES = new TreeMap<>(Map.ofEntries(
            Map.entry(
                    "castSpell",
                    "Use your action to roll d20 plus your casting modifier against 10 + the spell's tier. A pass casts it, and you keep it. A miss loses it until a rest. A natural 20 doubles one of its numbers. A natural 1 brings a wizard a mishap, and a priest penance."),
            Map.entry(
                    "focusCheck",
                    "Repeat the spell's check at the start of each of your turns, and at once when you are hurt or distracted. It takes no action. A miss only ends the spell, but a natural 1 is a full critical failure."),
            Map.entry(
                    "dropFocus",
                    "Let your focus spell end, so that you can cast another. It takes no action, and you keep the spell."),
            Map.entry(
                    "doubleEffect",
                    "After a natural 20, double one of the spell's numbers. On a focus spell that lasts until its next check. The GM has the last word on what can be doubled."),
            Map.entry("pass", "Spend your turn on something other than a spell."),
            Map.entry(
                    "offerPenance",
                    "Make a sacrifice, or tell of a quest or an atonement, for the GM to judge. A revoked spell returns after both penance and a rest, in either order."),
            Map.entry(
                    "judgePenance",
                    "Say whether a penance was enough. One that is too little, or a sham such as a gift to a friend, loses the spell for good."),
            Map.entry(
                    "rollSave",
                    "Where a spell allows it, a target rolls d20 plus a modifier against the caster's total. A tie resists."),
            Map.entry("distract", "Call for a focus check at once. Damage does so by itself."),
            Map.entry(
                    "nextRound",
                    "Begin a round. Each caster has one turn in it, which starts with a check if they are focusing."),
            Map.entry("endRounds", "Stop counting rounds, so that anyone may cast when they like."),
            Map.entry(
                    "rest",
                    "A completed rest restores HP, lost spells and stopped wands. An interrupted one restores nothing."),
            Map.entry("blinded", SENSE),
            Map.entry("deafened", SENSE),
            Map.entry("paralyzed", HELPLESS),
            Map.entry("unconscious", HELPLESS)));

    private Glossary() {}
}
