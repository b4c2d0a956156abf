package dev.ritualist.systems.shadowdark.sheet;

import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Sheet;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.spell.Lock;
import dev.ritualist.systems.shadowdark.spell.Spell;
import dev.ritualist.systems.shadowdark.spell.SpellSheet;
import java.util.List;
import java.util.Map;

/** The sample party. */
public final class ReadyMade {
    public static final List<Sheet<Game>> PARTY = List.of(
            crawler(
                    "Maren",
                    "A hedge scholar with singed cuffs and one spell too many in her head.",
                    3,
                    Crawler.WIZARD,
                    Ability.INTELLIGENCE,
                    3,
                    11,
                    30,
                    known("Magic Missile"),
                    known("Sleep"),
                    known("Detect Magic"),
                    known("Burning Hands"),
                    known("Acid Arrow"),
                    known("Fireball").held(Spell.Source.SCROLL, null),
                    known("Web").held(Spell.Source.WAND, null)),
            crawler(
                    "Odo",
                    "A gravedigger turned priest, who still owes his god for last week.",
                    3,
                    Crawler.PRIEST,
                    Ability.WISDOM,
                    2,
                    16,
                    120,
                    known("Cure Wounds"),
                    known("Turn Undead"),
                    known("Protection From Evil"),
                    known("Smite"),
                    known("Shield of Faith")
                            .held(Spell.Source.KNOWN, Lock.revoked(1).rested())),
            crawler(
                    "Tansy",
                    "A halfling who reads forbidden books aloud, to see what happens.",
                    5,
                    Crawler.WIZARD,
                    Ability.INTELLIGENCE,
                    2,
                    14,
                    55,
                    known("Charm Person"),
                    known("Mage Armor"),
                    known("Web"),
                    known("Hold Person"),
                    known("Lightning Bolt")));

    private ReadyMade() {}

    private static SpellSheet known(String name) {
        return SpellSheet.named(name);
    }

    private static Sheet<Game> crawler(
            String name,
            String about,
            int level,
            String className,
            Ability ability,
            int modifier,
            int hp,
            long gold,
            SpellSheet... spells) {
        return new CrawlerSheet(
                null,
                name,
                about,
                level,
                className,
                null,
                Map.of(ability.key(), modifier),
                null,
                new Pool.Entered(hp, hp),
                gold,
                List.of(spells),
                null,
                null);
    }
}
