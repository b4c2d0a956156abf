package dev.ritualist.table;

import java.util.List;
import java.util.Map;

/** A small party and a ritual for them, as commands. JSON is written with single quotes. */
public final class Ward {
    /** Skill DC 16 and save DC 15. */
    public static final Map<String, Object> ADD_RITUAL = Map.of("action", "addRitual", "text", """
            Test Ward - Level 2
            Script Gather Power (Mysticism; fire damage, retry), Sacrifice (Resolve), Release Power (Mysticism; damage, failure)
            Assistants any
            Round Length 1 hour
            """);

    public static final String BEGIN =
            "{'action':'beginRitual','ritual':'test-ward','level':2,'leader':'lia','assistants':['ari','bo','cy']}";
    public static final List<String> PARTY = List.of("Lia", "Ari", "Bo", "Cy");

    private Ward() {}

    /** Lia has Mysticism +10, and the others +8. All have 20 Stamina and 30 HP, and have learned the ward. */
    public static String addCharacter(String name) {
        return """
               {'action':'addCharacter','character':{'name':'%s','skills':{'mysticism':{'bonus':%d,'ranks':5}},
                'stamina':{'current':20,'max':20},'hp':{'current':30,'max':30},'resolve':{'current':3,'max':3},
                'rituals':{'test-ward':{'learned':2}}}}
               """.formatted(name, name.equals("Lia") ? 10 : 8);
    }

    public static String act(String action, String actor) {
        return "{'action':'%s','actor':'%s'}".formatted(action, actor);
    }
}
