package dev.ritualist.systems.secondedition.check;

import dev.ritualist.rules.Field;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Lexicon;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The second edition's words for the GM's forms. */
public final class Jargon {
    public static final Lexicon LEXICON = new Lexicon(
            List.of(
                    "frightened 1",
                    "clumsy 1",
                    "concealed",
                    "dead",
                    "drained 1",
                    "enfeebled 1",
                    "fatigued",
                    "fortune",
                    "invisible",
                    "misfortune",
                    "off-guard",
                    "paralyzed",
                    "restrained",
                    "sickened 1",
                    "silenced",
                    "slowed 1",
                    "stupefied 1",
                    "unconscious"),
            List.of(
                    "acid bludgeoning cold electricity fire force mental piercing poison slashing sonic spirit vitality void"
                            .split(" ")),
            List.of(new Field.Option("hp", "Hit Points")),
            List.of(Stacking.CIRCUMSTANCE, Stacking.STATUS, Stacking.ITEM),
            Stream.concat(
                            Stream.of(
                                    new Field.Option(Bonus.ALL, "all checks and defenses"),
                                    new Field.Option("skills", "skill checks"),
                                    new Field.Option("saves", "saves"),
                                    new Field.Option("attacks", "attack rolls"),
                                    new Field.Option("ac", "AC"),
                                    new Field.Option("spellDc", "spell DCs")),
                            Stream.of(
                                            List.of(Skills.PERCEPTION),
                                            Skills.SAVES,
                                            Skills.STANDARD,
                                            List.of("computers", "piloting"))
                                    .flatMap(keys -> Fields.options(keys, Words::title).stream()))
                    .toList());

    private Jargon() {}

    /** An enum's constant as a title: "Reach Spell". */
    public static String title(Enum<?> constant) {
        return Stream.of(lower(constant).split(" ")).map(Words::title).collect(Collectors.joining(" "));
    }

    public static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
