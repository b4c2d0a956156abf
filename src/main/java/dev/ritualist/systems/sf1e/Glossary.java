package dev.ritualist.systems.sf1e;

import java.util.Map;
import java.util.TreeMap;

/** Each action's and condition's rule, in a line or two. */
final class Glossary {
    private static final String CANNOT_ACT = "Cannot take any ritual action.";
    private static final String ROLL =
            " Make the roll that the script lists. It is 5 harder if you have not learned the ritual.";

    static final Map<String, String> RULES = new TreeMap<>(Map.ofEntries(
            Map.entry(
                    "beginRitual",
                    "The leader needs the script, or to have learned the ritual, and can lead one assistant for each rank in Mysticism."),
            Map.entry("gatherPower", "The leader draws in the magic that the ritual will run on." + ROLL),
            Map.entry("shapePower", "The leader gives the gathered magic its form." + ROLL),
            Map.entry("releasePower", "The leader lets the magic loose." + ROLL),
            Map.entry("openTheWay", "The leader reaches into another plane." + ROLL),
            Map.entry(
                    "prepareTheArea",
                    "Anyone in the circle readies the site, with the roll or the items that the script lists."),
            Map.entry(
                    "invokeEntity",
                    "Anyone in the circle lets a greater power work through them. A miss harms them, and the step still counts unless the script says otherwise."),
            Map.entry(
                    "sacrifice",
                    "Anyone in the circle gives up what the script asks for, in full. Resolve always comes from the leader, and credits can stand for items."),
            Map.entry(
                    "speakTheName",
                    "The leader names who the ritual is for. There is no roll unless the script lists one."),
            Map.entry("customAction", "A step of the GM's own making. The script says who takes it and what it needs."),
            Map.entry(
                    "harmonize",
                    "An assistant rolls the leader's skill before the leader does. A success adds 2 to the leader's check this round, and a miss is harmless. It uses your action."),
            Map.entry(
                    "salvageRitual",
                    "Just after the leader misses a skill check, one assistant who still has their action tries it, 5 harder. Their roll counts instead, and so the harm of a miss is theirs."),
            Map.entry(
                    "martyrSelf",
                    "Just after a missed roll harms someone, one assistant who still has their action takes all of it instead, with no resistance. Not if already harmed this round."),
            Map.entry(
                    "maintainRitual",
                    "As the round's first action, make a Fortitude save to pause the ritual for the round. After a miss, the step is still due and you have no action left."),
            Map.entry("joinRitual", "Step into the circle before anyone has acted this round. You keep your action."),
            Map.entry(
                    "leaveRitual",
                    "Step out of the circle, for free, until you join again. Time away can be spent resting."),
            Map.entry(
                    "declareSkill",
                    "Where a step lists several skills, the leader picks one, until somebody harmonizes. Harmonize and Salvage use it too."),
            Map.entry(
                    "pass",
                    "In an open round, tells the others not to wait for you, and you keep your action. When a salvage or a martyr is wanted, it is a final no."),
            Map.entry(
                    "pledge",
                    "Agree, for free, to put credits or items towards the step's price. Only what is needed is taken, and only when the step is."),
            Map.entry("withdrawPledge", "Take back your pledge, for free."),
            Map.entry(
                    "abandonRitual",
                    "The leader or the GM gives the ritual up. It fails, and nothing spent comes back."),
            Map.entry("closeRound", "The GM ends a round in which nobody took the step. The ritual fails."),
            Map.entry("acceptStep", "The GM accepts the name or the offering, and the step goes on."),
            Map.entry("rejectStep", "The GM rejects the name or the offering, and the ritual fails."),
            Map.entry(
                    "practiceRitual",
                    "Spend a day on a ritual that you hold or have learned, for +1 on its skill checks through the next day."),
            Map.entry(
                    "learnRitual",
                    "Spend a week with a ritual's script and pass a Mysticism check, to learn that level and all below it. Its rolls are then 5 easier, and you need no script."),
            Map.entry(
                    "teachRitual",
                    "Spend a week teaching a ritual that you have learned, to one pupil for each rank in Mysticism. You make one Mysticism check, and all of them learn it, or none."),
            Map.entry(
                    "scribeSpell",
                    "Spend a day copying a spell from a book, a gem or a tutor, with a Mysticism check. A success costs 100 credits a level. After a miss, you must gain a level before you try that spell again."),
            Map.entry(
                    "beginDowntime",
                    "Everyone who has a plan carries it out. The clock moves once, by the longest of them."),
            Map.entry("withdrawPlan", "Take back what you had planned for the next downtime."),
            Map.entry(
                    "castSpell",
                    "Spend a slot of the spell's level or higher. A 0-level spell takes none. Your casting ability must be at least 10 + the spell's level."),
            Map.entry(
                    "prepareSpells",
                    "Once a day, after 8 hours' rest, fill each slot with a spell of its level or lower from your spellbook. Casting the spell empties the slot."),
            Map.entry(
                    "addToSpellbook",
                    "A spellbook starts with five free 1st-level spells. Each later class level brings two more, of levels that you can cast by then."),
            Map.entry(
                    "rest",
                    "Ten minutes and 1 Resolve Point restore Stamina. An hour eases exhaustion. Eight hours restore Stamina, Resolve, spell slots and 1 HP per level, and end conditions with no set length."),
            Map.entry("restParty", "Everyone takes the same rest at once."),
            Map.entry("dazed", CANNOT_ACT),
            Map.entry("stunned", CANNOT_ACT),
            Map.entry("nauseated", CANNOT_ACT),
            Map.entry("paralyzed", CANNOT_ACT),
            Map.entry("unconscious", CANNOT_ACT + " Does not count towards the assistants that a ritual needs."),
            Map.entry("shaken", "-2 to saves and skill checks. It does not add to frightened."),
            Map.entry("frightened", "-2 to saves and skill checks. It does not add to shaken."),
            Map.entry("sickened", "-2 to saves and skill checks, on top of shaken or frightened."),
            Map.entry(
                    "fatigued",
                    "-1 to Reflex saves and to Strength and Dexterity skills. Gaining it again makes you exhausted."),
            Map.entry(
                    "exhausted",
                    "-3 to Reflex saves and to Strength and Dexterity skills. An hour's rest eases it to fatigued.")));

    private Glossary() {}
}
