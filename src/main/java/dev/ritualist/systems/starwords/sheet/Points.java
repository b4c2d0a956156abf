package dev.ritualist.systems.starwords.sheet;

import dev.ritualist.rules.Play;
import dev.ritualist.rules.Pool;
import dev.ritualist.systems.starwords.game.Game;
import org.jspecify.annotations.Nullable;

/** What damage comes off. None spills from one to the other. */
public enum Points {
    HEALTH,
    ARMOR;

    /** Health, unless the GM named Armor in either spelling. */
    public static Points named(@Nullable String name) {
        return "armor".equals(name) || "armour".equals(name) ? ARMOR : HEALTH;
    }

    public String title() {
        return this == HEALTH ? "Health" : "Armor";
    }

    /** Deals damage, or with a positive change heals. */
    public void change(Play<Game> play, String character, int change) {
        Adventurer who = play.game().member(character);
        Pool pool = this == HEALTH ? who.health() : who.armor();
        play.happen(new SheetEvent.PointsChanged(
                character,
                this,
                change,
                change < 0 ? pool.lose(-change) : pool.regain(change),
                play.game().cast(character).isPresent()));
    }

    Adventurer set(Adventurer who, Pool pool) {
        return this == HEALTH ? who.withPools(pool, who.armor()) : who.withPools(who.health(), pool);
    }
}
