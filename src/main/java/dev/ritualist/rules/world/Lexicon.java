package dev.ritualist.rules.world;

import dev.ritualist.rules.Field;
import java.util.List;

/**
 * A game's own words for the GM's forms. An empty list leaves its field out.
 *
 * @param conditions suggestions, of which there is at least one
 * @param pools what can be healed, the usual one first
 * @param rolls what a modifier can apply to, with {@link Bonus#ALL} first; each label ends "+2 on …"
 */
public record Lexicon(
        List<String> conditions,
        List<String> damageTypes,
        List<Field.Option> pools,
        List<String> bonusTypes,
        List<Field.Option> rolls) {}
