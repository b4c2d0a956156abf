package dev.ritualist.systems.secondedition;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** A rule in a line or two for each action and condition. */
final class Glossary {
    static final Map<String, String> RULES = parse("""
            castSpell: Takes the listed actions, and a slot, a Focus Point or spell points. A cantrip is free.
            completeSpell: 1 action. Casts an open spell that has enough points, at a rank equal to its points. It also sees a long cast through.
            abandonSpell: Free. Ends an open spell or a long cast, and what went into it is lost.
            holdSpell: 1 action. Keeps an open spell through this turn, and may add points. A spell that is neither held nor completed is lost.
            aidSpell: 1 action. Adds points to a willing ally's spell of your tradition, until it holds half your level.
            raiseLimit: A reaction. The spell that you aided can be cast at up to half your level, in place of its caster's.
            channelBond: 2 actions, or 1 with Fast Channel. Holds an open spell and adds 1 point, with your bonded item or familiar in reach.
            objectChannel: 2 actions. Holds an open spell and adds a staff's charges less 1, or the rank of a wand's or scroll's spell.
            chant: 2 actions. Holds an open spell and adds 1 point. Ready allies may each add 1 more, up to your Charisma modifier.
            readyChant: 1 action. Lets you join a chant before your next turn.
            joinChant: A reaction. Adds 1 point to the chant.
            pray: 10 minutes. Gives 1 point, and 1 for each being led in it, up to your Charisma modifier.
            holyDeed: Once a day, if the GM agrees that a risky deed served your deity. Gives your highest rank in points.
            leadService: Once a day, with 10 faithful, 30 minutes and a sacred site. Fills both reserves, and gives your level in points for use there.
            visitSite: Says whether you are on the site of your service. Its points are spent first while you are, and never elsewhere.
            bloodlineRelease: 1 action. Gives half your level in bloodline points, and adds 1 to drained until your next preparations.
            heatedBlood: Free, in combat, once in 10 minutes. Gives 1 bloodline point a round for a minute.
            recycleEnergy: 1 action, straight after a cast, once in 10 minutes. Adds points to a cast made by the end of your next turn.
            ritualOfInvocation: 10 minutes and an Arcana check to regain points, and nothing if it is interrupted. A critical success doubles them, and a critical failure loses half of what you hold.
            prepareSpells: Once after each rest. Refills slots, reserves, Focus Points and daily uses.
            swapSpell: 10 minutes, with Spell Substitution. Puts another spell in an unspent slot. It is no preparation, so nothing is refilled or ends.
            rest: The party sleeps for 8 hours, heals a little, and can then prepare again.
            refocus: 10 minutes. Restores 1 Focus Point.
            spellshape: 1 action. Changes your next spell, and is wasted if you do anything else first.
            sustain: 1 action. Keeps a sustained spell until the end of your next turn, and commands what it summoned.
            dismiss: 1 action. Ends a spell that says it can be dismissed.
            setWilling: Says whether you accept others' spells and aid. You can change it at any time.
            counterspell: A reaction. Expends the same spell to counteract one that is being cast.
            recallKnowledge: 1 action. Identifies a spell that you saw cast but did not recognize.
            identifyMagic: 10 minutes. Identifies an effect that is already in place.
            disbelieve: 1 action. Perception, or Will for a mental illusion, against the spell DC.
            tripTrigger: A creature meets a spell's trigger. Invisibility beats a visual one, and Stealth can beat any.
            commandMinion: 1 action. Gives a minion its 2 actions for this turn.
            leaveMinion: Leaves a minion behind, or goes back to it. After a minute alone it may go its own way.
            strike: 1 action. An attack that your form grants, which is magical.
            creatureCasts: A quick target or a minion casts a spell, from a slot unless it is innate. A summon that casts at its summoning rank or higher ends itself.
            takeAction: Spends actions on anything but magic. An attack counts towards the multiple attack penalty.
            endTurn: Ends the turn, and with it any spell that was not held or sustained.
            startEncounter: Begins turns of 3 actions and 1 reaction, and disrupts long casts.
            endEncounter: Stops counting turns, and clears away fallen quick targets.
            addTarget: Adds a creature to cast at, with just its level or with its own numbers.
            pass: You do not react.
            releaseSpell: Lets a spell take effect, now that nobody has reacted to it.
            beginRitual: The primary caster must know it, be proficient enough, and have a level of at least twice its rank less 1.
            spendDay: One day of a long ritual, which takes 8 hours from every caster. One keeps it going through the night, and the others rest.
            missDay: You stay away for a day, and the GM says whether the ritual goes on.
            secondaryCheck: A critical success gives the primary check +2, and a failure -4. A critical failure also lowers it by a degree.
            primaryCheck: Spends the cost, and decides the ritual.
            pledge: Offers a share of the cost. Only what is needed is taken, and only at the primary check.
            abortRitual: Ends the ritual before its primary check, so that nothing is spent.
            carryOn: Lets the ritual go on after a missed day or a lost caster.
            ruleYes: The GM agrees to what was asked.
            ruleNo: The GM declines what was asked.
            clumsy: Its value is a status penalty to AC, Reflex and Dexterity skills.
            concealed: A spell or Strike aimed at them misses unless a plain d20 shows 5 or more. An area needs no aim.
            dead: Cannot act or be healed. Their spells still run out on their turn.
            drained: Its value is a status penalty to Fortitude, and times the level it comes off current and maximum HP.
            enfeebled: Its value is a status penalty to Athletics.
            fatigued: A -1 status penalty to AC and saves, until a night's rest.
            fortune: Their next check is rolled twice, for the better die. It never applies to a ritual, and it cancels misfortune.
            frightened: Its value is a status penalty to all checks and DCs. It drops by 1 at the end of each turn.
            invisible: Does not set off a visual trigger.
            misfortune: Their next check is rolled twice, for the worse die. It never applies to a ritual, and it cancels fortune.
            off-guard: A -2 circumstance penalty to AC.
            paralyzed: Off-guard, and cannot act.
            restrained: Off-guard, and cannot cast a spell that needs gestures, or join a ritual.
            sickened: Its value is a status penalty to all checks and DCs.
            silenced: Can cast only subtle spells, and cannot chant or join a ritual.
            slowed: Has that many fewer actions each turn.
            stupefied: Its value is a status penalty to mental checks and DCs. A cast is disrupted unless a plain d20 shows 5 plus the value.
            unconscious: Cannot act. Off-guard, with a -4 status penalty to AC, Perception and Reflex.
            """);

    private Glossary() {}

    private static Map<String, String> parse(String lines) {
        Map<String, String> rules = new LinkedHashMap<>();
        lines.lines().map(line -> line.split(": ", 2)).forEach(entry -> rules.put(entry[0], entry[1]));
        return Collections.unmodifiableMap(rules);
    }
}
