package dev.ritualist.systems.secondedition;

import dev.ritualist.rules.OrEmpty;
import dev.ritualist.systems.secondedition.sheet.CharacterSheet;
import dev.ritualist.systems.secondedition.spell.Ritual;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.List;

/** What a game starts with: its spells and rituals, and its sample party. */
public record Starter(
        @OrEmpty String notice,
        @OrEmpty List<Spell> spells,
        @OrEmpty List<Ritual> rituals,
        @OrEmpty List<CharacterSheet> party) {}
