package dev.ritualist.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ritualist.protocol.Json;
import dev.ritualist.rules.GameSystem;
import dev.ritualist.rules.Vocabulary;
import dev.ritualist.systems.sf1e.magic.SpellLibrary;
import dev.ritualist.systems.starwords.words.Source;
import dev.ritualist.table.TableCommand;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Examples of the commands that are never offered, and who may send each. */
final class Commands {
    /** The owner is the player of the character that it names, and the GM may send anything. */
    enum Who {
        GM,
        OWNER,
        ANYONE
    }

    record Example(Who who, ObjectNode command) {
        String action() {
            return command.path("action").asText();
        }
    }

    /** HERO stands for a character. These and what a GM writes are all that is never offered as a choice or a tool. */
    private static final String OF_THE_TABLE = """
            ANYONE {'action':'addCharacter','character':{'name':'Eve'}}
            GM     {'action':'addCharacter','character':{'name':'Eve'},'seat':'s1'}
            OWNER  {'action':'editCharacter','character':{'id':'HERO','name':'Eve'}}
            OWNER  {'action':'updateCharacter','id':'HERO','character':{'name':'Eve'}}
            ANYONE {'action':'takeCharacter','character':'HERO'}
            GM     {'action':'moveCharacter','character':'HERO','seat':'s3'}
            GM     {'action':'addBot'}
            ANYONE {'action':'say','text':'Hello','to':'s1'}
            ANYONE {'action':'note','text':'Hello'}
            ANYONE {'action':'rollDice','dice':'2d20kh1+4','secret':true}
            GM     {'action':'setDice','seat':'s2','dice':'physical'}
            OWNER  {'action':'setOrders','actor':'HERO','orders':[]}
            OWNER  {'action':'reserveMoves','actor':'HERO','reserved':true}
            OWNER  {'action':'goAhead','actor':'HERO'}
            OWNER  {'action':'decline','actor':'HERO'}
            GM     {'action':'changeSettings','settings':{'hideDcs':true}}
            GM     {'action':'renameSession','name':'Friday'}
            GM     {'action':'lockTable','locked':false}
            GM     {'action':'changeInvite'}
            GM     {'action':'removeSeat','seat':'s3'}
            GM     {'action':'nudge','seat':'s2'}
            GM     {'action':'pauseTimer','paused':true}
            GM     {'action':'rewind','toSeq':1}
            GM     {'action':'undo'}
            GM     {'action':'resume'}
            GM     {'action':'moveOn'}
            """;

    private static final String SECOND_EDITION = """
            GM {'action':'addRitual','text':'Test Ward Ritual 2\\nCast 1 hour\\nPrimary Check Arcana (expert)\\nA ward.'}
            GM {'action':'addSpell','text':'Frost Spike Spell 2\\nTraditions arcane\\nRange 30 feet\\nIt deals 2d6 cold damage.'}
            """;

    private static final Map<String, String> WRITTEN = Map.of(
            "sf1e", """
            GM    {'action':'addRitual','text':'Test Ward - Level 2\\nScript Gather Power (Mysticism; retry)\\nAssistants any\\nRound Length 1 hour'}
            GM    {'action':'addSpell','spell':SPELL}
            OWNER {'action':'customAction','actor':'HERO'}
            """,
            "sf2e", SECOND_EDITION,
            "pf2e", SECOND_EDITION,
            "shadowdark", """
            GM {'action':'addSpell','spell':{'name':'Glimmer','tier':1}}
            GM {'action':'replaceMishaps','table':'low','roll':1,'text':'Smoke.'}
            """,
            "starwords", "GM {'action':'replaceWords','source':SOURCE}");

    private Commands() {}

    static List<Example> unlisted(String system, String hero) {
        return (OF_THE_TABLE + WRITTEN.getOrDefault(system, ""))
                .replace("HERO", hero)
                .replace(
                        "SPELL",
                        Json.write(SpellLibrary.STARTER.all().iterator().next()).replace("'", ""))
                .replace("SOURCE", Json.write(Source.ALL.get(0)))
                .lines()
                .map(line -> line.split(" +", 2))
                .map(words -> new Example(Who.valueOf(words[0]), TestSocket.json(words[1])))
                .toList();
    }

    static Map<String, Class<?>> types(GameSystem<?> system) {
        return Stream.of(TableCommand.SENT, system.vocabulary().commands())
                .flatMap(families -> Vocabulary.records(families).stream())
                .collect(Collectors.toMap(Vocabulary::nameOf, type -> type, (one, same) -> one, TreeMap::new));
    }
}
