package dev.ritualist.systems.sf1e.statblock;

import java.util.List;

/** The conditions and the types of damage that need no marker. */
final class Harms {
    static final List<String> CONDITIONS = List.of(
            "asleep",
            "bleeding",
            "blinded",
            "burning",
            "confused",
            "cowering",
            "dazed",
            "dazzled",
            "deafened",
            "encumbered",
            "entangled",
            "exhausted",
            "fascinated",
            "fatigued",
            "flat-footed",
            "frightened",
            "grappled",
            "helpless",
            "nauseated",
            "off-kilter",
            "off-target",
            "overburdened",
            "panicked",
            "paralyzed",
            "pinned",
            "prone",
            "shaken",
            "sickened",
            "staggered",
            "stunned",
            "unconscious");
    static final List<String> DAMAGE_TYPES = List.of(
            "acid",
            "bludgeoning",
            "cold",
            "electricity",
            "fire",
            "force",
            "mental",
            "piercing",
            "poison",
            "psychic",
            "radiation",
            "slashing",
            "sonic");

    private Harms() {}
}
