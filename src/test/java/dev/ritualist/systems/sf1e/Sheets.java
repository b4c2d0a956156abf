package dev.ritualist.systems.sf1e;

import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.magic.Magic;
import dev.ritualist.systems.sf1e.party.Knowledge;
import dev.ritualist.systems.sf1e.sheet.CharacterSheet;
import dev.ritualist.systems.sf1e.sheet.CharacterSheet.PoolEntry;
import dev.ritualist.systems.sf1e.sheet.CharacterSheet.SavesEntry;
import dev.ritualist.systems.sf1e.sheet.CharacterSheet.SkillEntry;
import java.util.LinkedHashMap;
import java.util.Map;

/** A character sheet that a test can change before, or while, it is in play. */
final class Sheets {
    final String name;
    final Map<String, SkillEntry> skills = new LinkedHashMap<>();
    final Map<String, Knowledge> rituals = new LinkedHashMap<>();
    final Map<String, Integer> resistances = new LinkedHashMap<>();
    final Map<String, Long> practice = new LinkedHashMap<>();
    int fortitude;
    int will;
    PoolEntry stamina;
    PoolEntry hp;
    PoolEntry resolve;
    long credits;
    int level = 5;
    Magic magic;

    Sheets(String name, int mysticism, int ranks, int fortitude, int will, int stamina, int hp, int resolve) {
        this.name = name;
        this.fortitude = fortitude;
        this.will = will;
        this.stamina = new PoolEntry(stamina, stamina);
        this.hp = new PoolEntry(hp, hp);
        this.resolve = new PoolEntry(resolve, resolve);
        skill("mysticism", mysticism, ranks);
    }

    static CharacterSheet bare(String name, Map<String, SkillEntry> skills, Map<String, Knowledge> rituals) {
        return new CharacterSheet(
                null, name, null, null, skills, null, null, null, null, null, null, null, rituals, null, null, null,
                null);
    }

    void skill(String key, int bonus, int ranks) {
        skills.put(key, new SkillEntry(bonus, ranks));
    }

    void knows(Integer script, Integer learned) {
        rituals.put(AtTheTable.WARD, new Knowledge(script, learned));
    }

    void isAt(int staminaLeft, int hpLeft) {
        stamina = new PoolEntry(staminaLeft, stamina.max());
        hp = new PoolEntry(hpLeft, hp.max());
    }

    CharacterSheet written() {
        return new CharacterSheet(
                Words.id(name),
                name,
                null,
                level,
                new LinkedHashMap<>(skills),
                new SavesEntry(fortitude, 0, will),
                stamina,
                hp,
                resolve,
                null,
                credits,
                new LinkedHashMap<>(resistances),
                new LinkedHashMap<>(rituals),
                null,
                new LinkedHashMap<>(practice),
                null,
                magic);
    }
}
