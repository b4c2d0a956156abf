package dev.ritualist.systems.secondedition.spell;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Terms;
import dev.ritualist.systems.secondedition.check.Jargon;
import dev.ritualist.systems.secondedition.check.Require;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a spell or a ritual must keep to. Each method throws {@link Refused} at the first fault. */
public final class Limits {
    private static final int NAME = 80;
    private static final int LINE = 500;
    private static final int PROSE = 20_000;
    private static final int ENTRIES = 30;
    private static final long DEAREST = 1_000_000_000;

    private Limits() {}

    public static void check(Spell spell) {
        heading(spell.name(), spell.rank(), spell.traits(), spell.description());
        lines(spell.source(), spell.locus(), spell.range(), spell.area());
        Require.within(spell.actions(), 0, 3, "The number of actions");
        Require.within(spell.seconds(), GameTime.MINUTE, GameTime.YEAR, "A long cast's seconds");
        Require.within(spell.traditions().size(), 0, 4, "The number of traditions");
        cost(spell.cost());
        targets(spell.targets());
        duration(spell.duration());
        form(spell.form());
        damage(spell.damage());
        boosts(spell.modifiers());
        afflictions(spell.conditions());
        outcomes(spell.outcomes());
        heightening(spell.heightening());
        each(spell.variants(), "variants", variant -> {
            Require.text(variant.name(), NAME, "A variant's name");
            Require.within(variant.actions(), 0, 3, "The number of actions");
            lines(variant.range(), variant.area());
            targets(variant.targets());
            damage(variant.damage());
            heightening(variant.heightening());
        });
        Require.distinct(spell.variants().stream().map(Variant::name).toList(), "A variant");
    }

    public static void check(Ritual ritual) {
        heading(ritual.name(), ritual.rank(), ritual.traits(), ritual.description());
        lines(ritual.source(), ritual.range(), ritual.target(), ritual.duration());
        Require.within(ritual.seconds(), 1, GameTime.YEAR, "The casting time in seconds");
        Require.within(ritual.secondaryCasters(), 0, 99, "The number of secondary casters");
        Refusal.enforce(Expiry.check(ritual.lastsSeconds()));
        cost(ritual.cost());
        outcomes(ritual.outcomes());
        heightening(ritual.heightening());
        each(Copy.with(ritual.secondary(), ritual.primary()), "checks", line -> {
            lines(line.note());
            Require.within(line.dc(), 0, Require.HIGHEST_DC, "A printed difficulty");
            each(line.skills(), "skills", option -> Require.skill(option.skill()));
        });
    }

    private static void heading(String name, int rank, List<String> traits, String description) {
        Require.text(name, NAME, "The name");
        Require.valid(!Words.id(name).isEmpty(), "The name needs a letter or a digit.");
        Require.within(rank, 1, Spell.HIGHEST_RANK, "The rank");
        each(traits, "traits", trait -> Require.term(trait, "A trait"));
        Require.within(description.length(), 0, PROSE, "The description's length");
    }

    private static void heightening(List<Heightened> entries) {
        each(entries, "heightened entries", entry -> {
            Require.valid(
                    (entry.rank() == null) != (entry.every() == null),
                    "A heightened entry has either \"rank\" or \"every\".");
            Require.within(entry.rank(), 1, Spell.HIGHEST_RANK, "A heightened rank");
            Require.within(entry.every(), 1, Spell.HIGHEST_RANK, "A heightened step");
            Require.within(entry.base(), 0, DEAREST, "A cost");
            prose(entry.text());
            lines(entry.range(), entry.area());
            targets(entry.targets());
            duration(entry.duration());
            form(entry.form());
            damage(entry.damage());
            boosts(entry.modifiers());
        });
    }

    private static void outcomes(@Nullable Outcomes outcomes) {
        Stream.ofNullable(outcomes)
                .flatMap(all -> Stream.of(Outcome.values()).flatMap(degree -> all.of(degree).stream()))
                .forEach(result -> {
                    prose(result.text());
                    afflictions(result.conditions());
                });
    }

    private static void cost(@Nullable Cost cost) {
        if (cost != null) {
            lines(cost.text());
            Require.within(cost.base(), 0, DEAREST, "A cost");
            Require.within(cost.creatureTable(), 1, 100, "The creature table's divisor");
        }
    }

    private static void targets(@Nullable Targets targets) {
        if (targets != null) {
            lines(targets.text(), targets.only());
            Require.within(targets.most(), 0, 1_000, "The number of targets");
        }
    }

    private static void duration(@Nullable Lasting duration) {
        if (duration != null) {
            Require.within(duration.seconds(), 1, Expiry.LONGEST, "A duration's seconds");
        }
    }

    private static void form(@Nullable Form form) {
        if (form != null) {
            each(form.parts(), "body parts", part -> Require.term(part, "A body part"));
            Require.within(form.ac(), 0, 100, "A form's AC");
            Require.within(form.attack(), Bonus.LOWEST, Bonus.HIGHEST, "A form's attack modifier");
            each(form.strikes(), "Strikes", strike -> Require.text(strike.name(), NAME, "A Strike's name"));
            Require.distinct(form.strikes().stream().map(Form.Attack::name).toList(), "A Strike");
            damage(form.strikes().stream().map(Form.Attack::damage).toList());
        }
    }

    private static void damage(List<Damage> parts) {
        each(parts, "damage parts", part -> {
            Require.within(Amount.of(part.formula()).bonus(), -9_999, 9_999, "A formula's flat part");
            Refusal.enforce(Terms.check(part.type(), "A damage type"));
        });
    }

    private static void boosts(List<Boost> boosts) {
        Refusal.enforce(
                Bonus.check(boosts.stream().map(boost -> boost.from("a spell")).toList(), Jargon.LEXICON));
    }

    private static void afflictions(List<Affliction> afflictions) {
        each(afflictions, "conditions", affliction -> {
            Require.term(affliction.name(), "A condition");
            Require.within(affliction.seconds(), 1, Expiry.LONGEST, "A condition's seconds");
        });
    }

    private static void lines(@Nullable String... lines) {
        Stream.of(lines)
                .filter(Objects::nonNull)
                .forEach(line -> Require.within(line.length(), 0, LINE, "An entry's length"));
    }

    private static void prose(@Nullable String text) {
        Require.within(requireNonNullElse(text, "").length(), 0, PROSE, "A text's length");
    }

    private static <T> void each(List<T> items, String what, Consumer<T> check) {
        Require.within(items.size(), 0, ENTRIES, "The number of " + what);
        items.forEach(check);
    }
}
