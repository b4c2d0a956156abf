package dev.ritualist.systems.secondedition.statblock;

/** Stat blocks of our own, in the layouts that books and web pages have. */
public final class Pastes {
    public static final String RITUAL = """
            Lantern Vigil Ritual 3
            Uncommon Consecration
            Source Tales of the Wick pg. 12
            Cast 1 day; Cost scented oil worth a total value of 20 gp × the target's level; Secondary Casters 2
            Primary Check Arcana or Occultism (expert); Secondary Checks Arcana or Occultism (whichever isn't used for the primary check), Lamp Lore
            Range 10 feet; Targets 1 lantern
            Duration 1 week
            You sit up with a lantern until it learns the faces of its household and will shine for them alone.
            Critical Success The lantern burns without oil.
            Success The lantern knows its own.
            Failure Nothing comes of it.
            Critical Failure The lantern sulks, and lights the way for burglars.
            Heightened (5th) It guards a street. The base cost increases to 1,200 gp.""";

    public static final String SPELL = """
            Frost Spike [two-actions] Spell 2
            Cold Concentrate Manipulate
            Traditions arcane, primal
            Range 60 feet; Targets up to 2 creatures
            Defense Fortitude; Duration sustained up to 1 minute
            A spike of ice leaps from your hand and deals 3d6 cold damage to each target in the area before you.
            Critical Success The target is unaffected.
            Success The target takes half damage.
            Failure The target takes full damage and is slowed 1 for 1 round.
            Critical Failure The target takes double damage. If it was flying, it falls prone.
            Heightened (+1) The damage increases by 2d6.""";

    private Pastes() {}

    /** Broken into lines of at most so many characters, as in a PDF. */
    static String wrapped(String text, int width) {
        return text.replaceAll("(?m)(?=.{" + (width + 1) + "})(.{1," + width + "}) ", "$1\n");
    }
}
