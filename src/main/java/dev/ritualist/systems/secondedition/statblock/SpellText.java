package dev.ritualist.systems.secondedition.statblock;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Tradition;
import dev.ritualist.systems.secondedition.spell.Cost;
import dev.ritualist.systems.secondedition.spell.Damage;
import dev.ritualist.systems.secondedition.spell.Edition;
import dev.ritualist.systems.secondedition.spell.Form;
import dev.ritualist.systems.secondedition.spell.Heightened;
import dev.ritualist.systems.secondedition.spell.Lasting;
import dev.ritualist.systems.secondedition.spell.Outcomes;
import dev.ritualist.systems.secondedition.spell.Spell;
import dev.ritualist.systems.secondedition.spell.Targets;
import dev.ritualist.systems.secondedition.spell.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a spell from the words of its stat block. */
public final class SpellText {
    private static final Pattern DEFENSE = Pattern.compile("(?i)\\b(?:fortitude|reflex|will|ac)\\b");
    private static final Pattern UNAPPLIED = Pattern.compile(
            "(?i)(?:status|item|circumstance) (?:bonus|penalty)|persistent \\p{L}++|temporary hit points|additional \\d++d\\d++|hostile action");

    /** What another program keeps as numbers, and so need not be guessed from the description. */
    public record Stored(List<Damage> damage, List<Heightened> heightening, List<Variant> variants) {}

    private final Block block;
    private final Doubts doubts;
    private final Prose prose;

    public SpellText(Block block, Doubts doubts) {
        this.block = block.bounded();
        this.doubts = doubts;
        prose = Prose.of(block.prose(), doubts);
    }

    public Spell read(Edition edition, @Nullable Stored stored) {
        int rank = block.rank(doubts);
        String cast = requireNonNullElse(block.entry(Label.CAST), "");
        List<Integer> actions = Times.actions(cast);
        String defense = requireNonNullElse(block.entry(Label.DEFENSE), "").toLowerCase(Locale.ROOT);
        boolean basic = defense.contains("basic");
        List<Damage> damage = stored == null ? guessDamage() : stored.damage();
        Lasting duration = Reach.duration(block.entry(Label.DURATION), prose.body(), doubts);
        CostText costs = new CostText(edition, 0, doubts);
        Cost cost = costs.read(block.entry(Label.COST));
        Spell.Defense against = defense(defense);
        String traditions =
                requireNonNullElse(block.entry(Label.TRADITIONS), "").toUpperCase(Locale.ROOT);
        String targets = block.entry(Label.TARGETS);
        unapplied();
        return new Spell(
                block.name(),
                block.entry(Label.SOURCE),
                rank,
                block.traits(),
                Stream.of(Tradition.values())
                        .filter(each -> traditions.contains(each.name()))
                        .toList(),
                actions.isEmpty() ? null : actions.get(0),
                Times.isReaction(cast),
                actions.isEmpty() && !Times.isReaction(cast) ? longCast(cast) : null,
                cost,
                block.entry(Label.LOCUS),
                block.entry(Label.RANGE),
                block.entry(Label.AREA),
                targets(against != null || !damage.isEmpty()),
                against,
                basic,
                duration,
                damage,
                List.of(),
                List.of(),
                outcomes(against != null && against != Spell.Defense.AC && !basic && !damage.isEmpty()),
                targets != null && targets.contains("effect") && prose.body().contains("counteract"),
                block.traits().contains("illusion") && block.prose().contains("disbelie"),
                false,
                form(),
                stored == null || stored.variants().isEmpty() ? variants(actions) : stored.variants(),
                costs.heighten(heightening(stored, !damage.isEmpty(), duration), cost, rank),
                description(duration));
    }

    /** With neither targets nor an area, a spell that harms could only be aimed at its caster. */
    private @Nullable Targets targets(boolean harms) {
        if (harms && block.entry(Label.TARGETS) == null && block.entry(Label.AREA) == null) {
            doubts.estimated("targets", "It lists no targets or area, so it can be aimed at any number of creatures.");
            return new Targets("see the description", null, false, null);
        }
        return Reach.targets(block.entry(Label.TARGETS));
    }

    private String description(@Nullable Lasting duration) {
        String lines =
                block.lines(Label.TRIGGER, Label.REQUIREMENTS) + (duration == null ? block.lines(Label.DURATION) : "");
        return (lines + prose.body()).strip();
    }

    private @Nullable Long longCast(String cast) {
        Long seconds = Times.seconds(cast);
        if (seconds == null || seconds < GameTime.MINUTE) {
            doubts.ask(
                    "actions",
                    cast.isEmpty()
                            ? "The number of actions is missing. Its symbol is often lost in copying."
                            : Words.quote(cast) + " is neither 1 to 3 actions, a reaction, nor a minute or more.");
            return null;
        }
        if (!Times.isExact(cast)) {
            doubts.estimated("seconds", Words.quote(cast) + " is taken as " + GameTime.words(seconds) + ".");
        }
        return seconds;
    }

    /** A spell that asks for both an attack and a save has the attack trait, so the save is what to keep. */
    private Spell.@Nullable Defense defense(String words) {
        List<Spell.Defense> named = DEFENSE.matcher(words)
                .results()
                .map(found -> Spell.Defense.valueOf(found.group().toUpperCase(Locale.ROOT)))
                .toList();
        List<Spell.Defense> saves =
                named.stream().filter(each -> each != Spell.Defense.AC).toList();
        if (saves.size() > 1 || (named.isEmpty() && !words.isEmpty())) {
            doubts.estimated("defense", Words.quote(words) + " is not one defense. Check which is rolled.");
        }
        if (!saves.isEmpty()) {
            return saves.get(0);
        }
        return !named.isEmpty() || block.traits().contains("attack") ? Spell.Defense.AC : null;
    }

    private List<Damage> guessDamage() {
        List<Damage> damage = block.traits().contains("polymorph")
                ? List.of()
                : Sentences.damage(block.prose().split("\nHeightened", 2)[0], block.traits());
        damage.forEach(part -> doubts.estimated(
                "damage",
                "The roll of " + part.formula() + " is the first in the description. Any other is left to the GM."));
        return damage;
    }

    private @Nullable Outcomes outcomes(boolean portioned) {
        if (prose.degrees().values().stream()
                .anyMatch(words -> portioned
                        || !Sentences.result(words, false).conditions().isEmpty())) {
            doubts.estimated("outcomes", "What each outcome does is taken from its first sentence.");
        }
        return prose.outcomes(words -> Sentences.result(words, portioned));
    }

    private @Nullable Form form() {
        if (!block.traits().contains("polymorph") || !prose.body().contains("battle form")) {
            return null;
        }
        doubts.estimated("form", "The battle form is taken from the description.");
        return Sentences.battleForm(prose.body());
    }

    private List<Variant> variants(List<Integer> actions) {
        if (actions.size() < 2) {
            return List.of();
        }
        doubts.skipped("variants", "What more actions change is only in the description, so the GM applies it.");
        return actions.stream()
                .map(count -> new Variant(Times.actionWords(count), count, null, null, null, List.of(), List.of()))
                .toList();
    }

    /** The description's entries, with the stored numbers laid over what their words seem to say. */
    private List<Heightened> heightening(@Nullable Stored stored, boolean hasDamage, @Nullable Lasting duration) {
        List<Heightened> unmatched = new ArrayList<>(stored == null ? List.of() : stored.heightening());
        List<Heightened> entries = new ArrayList<>();
        for (Heightened worded : prose.heightening()) {
            Optional<Heightened> numbers = unmatched.stream()
                    .filter(each ->
                            Objects.equals(each.rank(), worded.rank()) && Objects.equals(each.every(), worded.every()))
                    .findFirst();
            numbers.ifPresent(unmatched::remove);
            Heightened certain = Rung.of(worded).with(numbers.orElse(worded)).entry();
            Heightened entry = Rung.of(Sentences.heightened(worded, hasDamage && stored == null, duration))
                    .with(certain)
                    .entry();
            if (!entry.equals(certain)) {
                doubts.estimated("heightening", "What heightening changes is taken from the description.");
            } else if (numbers.isEmpty()) {
                doubts.skipped("heightening", "Some heightened entries are kept only as words, for the GM to apply.");
            }
            entries.add(entry);
        }
        entries.addAll(unmatched);
        return entries;
    }

    private void unapplied() {
        List<String> named = UNAPPLIED
                .matcher(block.prose())
                .results()
                .map(found -> Words.quote(found.group().toLowerCase(Locale.ROOT)))
                .distinct()
                .limit(5)
                .toList();
        if (!named.isEmpty()) {
            doubts.skipped("description", "The GM applies what the description says of " + Words.list(named) + ".");
        }
    }
}
