package dev.ritualist.systems.secondedition.statblock;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.text.Numbers;
import dev.ritualist.systems.secondedition.spell.Affliction;
import dev.ritualist.systems.secondedition.spell.Damage;
import dev.ritualist.systems.secondedition.spell.Form;
import dev.ritualist.systems.secondedition.spell.Heightened;
import dev.ritualist.systems.secondedition.spell.Lasting;
import dev.ritualist.systems.secondedition.spell.Outcomes;
import dev.ritualist.systems.secondedition.spell.Portion;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a spell's sentences seem to do. All of it is a guess, to be shown as one. */
final class Sentences {
    private static final String DICE = "([1-9]\\d?d(?:4|6|8|10|12|20)(?: ?\\+ ?\\d{1,3}(?![d\\d]))?)";
    private static final String ATTRIBUTE = "( (?:plus|\\+) your spellcasting (?:ability|attribute) modifier)?";
    private static final Pattern DAMAGE =
            Pattern.compile("(?i)\\b" + DICE + " (?:(?!persistent|splash)(\\p{L}++) )?damage" + ATTRIBUTE
                    + "|(?!persistent)(\\p{L}++) damage equal to " + DICE + ATTRIBUTE);
    private static final Pattern HEALING =
            Pattern.compile("(?i)(?:restor|regain|heal|recover)\\p{L}*+ " + DICE + " (?:hit points|HP)");
    private static final Pattern INCREASE = Pattern.compile("(?i)\\bby " + DICE);
    private static final Pattern TARGETS =
            Pattern.compile("(?i)can target (up to " + Numbers.NUMBER + " (?:willing )?creatures)");
    private static final Pattern LASTS =
            Pattern.compile("(?i)(?:spell lasts|duration (?:is|becomes|increases to)) (?:for )?");
    private static final Pattern ARMOR = Pattern.compile("AC = (\\d{1,2}) \\+ your level");
    private static final String CONDITION =
            "(?:blinded|confused|dazzled|deafened|fascinated|fatigued|fleeing|grabbed|immobilized"
                    + "|off-guard|flat-footed|paralyzed|petrified|prone|restrained|unconscious"
                    + "|(?:clumsy|doomed|drained|enfeebled|frightened|glitching|sickened|slowed|stunned|stupefied) \\d)";
    private static final Pattern ONE = Pattern.compile(CONDITION);
    private static final Pattern GIVEN =
            Pattern.compile("(?:\\b(?:is|are|becomes?|falls?|knocked|and)|['’]s) (?:also )?(" + CONDITION
                    + "(?:,? (?:and )?" + CONDITION + "){0,4})( for )?");

    private Sentences() {}

    /** The first dice of damage or healing that the words name. */
    static List<Damage> damage(String words, List<String> traits) {
        Matcher healing = HEALING.matcher(words);
        if (healing.find()) {
            boolean harmsUndead = traits.contains("vitality") && words.contains("undead");
            return List.of(new Damage(
                    formula(healing.group(1)),
                    harmsUndead ? "vitality" : null,
                    harmsUndead ? Damage.Heals.LIVING : Damage.Heals.ANYONE,
                    false));
        }
        Matcher found = DAMAGE.matcher(words);
        if (!found.find()) {
            return List.of();
        }
        boolean plain = found.group(1) != null;
        String type = found.group(plain ? 2 : 4);
        return List.of(new Damage(
                formula(found.group(plain ? 1 : 5)),
                type == null || type.length() > 20 || type.matches("(?i)deals?|takes?")
                        ? null
                        : type.toLowerCase(Locale.ROOT),
                null,
                found.group(plain ? 3 : 6) != null));
    }

    /** Adds what an entry's words change. */
    static Heightened heightened(Heightened entry, boolean addsDamage, @Nullable Lasting duration) {
        String words = requireNonNullElse(entry.text(), "");
        Rung rung = Rung.of(entry);
        Matcher increase = INCREASE.matcher(words);
        Matcher targets = TARGETS.matcher(words);
        Matcher lasts = LASTS.matcher(words);
        if (entry.every() != null) {
            boolean adds = addsDamage && increase.find();
            return rung.damage(adds ? List.of(new Damage(formula(increase.group(1)), null, null, false)) : List.of())
                    .entry();
        }
        Long seconds = lasts.find() ? Times.seconds(words.substring(lasts.end())) : null;
        if (duration != null && seconds != null) {
            rung.duration(new Lasting(seconds, duration.sustained(), false, duration.dismiss(), null));
        }
        return rung.reach(null, null, targets.find() ? Reach.targets(targets.group(1)) : null)
                .form(ARMOR.matcher(words).find() ? battleForm(words) : null)
                .entry();
    }

    static Form battleForm(String words) {
        Matcher armor = ARMOR.matcher(words);
        return new Form(List.of(), true, armor.find() ? Integer.valueOf(armor.group(1)) : null, null, List.of());
    }

    /** Only an outcome's first sentence is read, and only up to any "if", since the rest is seldom certain. */
    static Outcomes.Result result(String words, boolean portioned) {
        String sure = words.toLowerCase(Locale.ROOT).split("\\.\\s|\\b(?:if|unless|while|whenever|when)\\b", 2)[0];
        List<Affliction> conditions = new ArrayList<>();
        for (Matcher given = GIVEN.matcher(sure); given.find(); ) {
            Long seconds = given.group(2) == null ? null : Times.seconds(sure.substring(given.end()));
            ONE.matcher(given.group(1))
                    .results()
                    .map(name -> name.group().replace("flat-footed", "off-guard"))
                    // Fear fades by itself, so a time beside it is for the other conditions.
                    .forEach(name ->
                            conditions.add(new Affliction(name, name.startsWith("frightened") ? null : seconds)));
        }
        return new Outcomes.Result(words, conditions, portioned ? portion(sure) : null);
    }

    private static Portion portion(String words) {
        if (words.matches("(?s).*\\b(?:half|double)\\b.*damage.*")) {
            return words.contains("half") ? Portion.HALF : Portion.DOUBLE;
        }
        boolean harmed = words.contains("damage") ? !words.contains("no damage") : words.startsWith("as failure");
        return harmed ? Portion.FULL : Portion.NONE;
    }

    private static String formula(String dice) {
        return dice.replace(" ", "").toLowerCase(Locale.ROOT);
    }
}
