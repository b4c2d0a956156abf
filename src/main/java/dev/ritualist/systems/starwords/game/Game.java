package dev.ritualist.systems.starwords.game;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.LastingEffect;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Lexicon;
import dev.ritualist.rules.world.World;
import dev.ritualist.systems.starwords.sheet.Adventurer;
import dev.ritualist.systems.starwords.sheet.Measure;
import dev.ritualist.systems.starwords.sheet.Points;
import dev.ritualist.systems.starwords.sheet.Spell;
import dev.ritualist.systems.starwords.time.TimeEvent;
import dev.ritualist.systems.starwords.words.Source;
import dev.ritualist.systems.starwords.words.WordTable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The state of a star words table.
 *
 * @param draw the spell being rolled, or the last that was
 * @param tables the word tables that the GM has replaced
 */
public record Game(
        long clock,
        boolean scrollSpentOnSuccess,
        Map<String, Adventurer> party,
        Moment moment,
        List<Enchantment> enchantments,
        @Nullable Draw draw,
        Map<String, WordTable> tables,
        List<LastingEffect> effects)
        implements World<Game> {
    public static final Game START =
            new Game(0, false, Map.of(), Moment.of(Measure.ROUND, 1, List.of()), List.of(), null, Map.of(), List.of());
    public static final Lexicon LEXICON = new Lexicon(
            List.of("held fast", "invisible", "blinded", "asleep"),
            List.of("health", "armor"),
            Fields.options(List.of("health", "armor"), Words::title),
            List.of(),
            List.of(new Field.Option(Bonus.ALL, "casting")));

    @Override
    public Adventurer member(String id) {
        return requireNonNull(party.get(id), id);
    }

    public WordTable table(Source source) {
        return tables.getOrDefault(source.name(), WordTable.SHIPPED.get(Source.ALL.indexOf(source)));
    }

    /** What they have declared, and are concentrating on. */
    public Optional<Cast> cast(String caster) {
        return moment.casts().stream()
                .filter(cast -> cast.caster().equals(caster))
                .findFirst();
    }

    /** The draw that waits for its roller to pick a sun or moon. */
    public Optional<Draw> openDraw() {
        return Optional.ofNullable(draw).filter(Draw::isOpen);
    }

    @Override
    public Lexicon lexicon() {
        return LEXICON;
    }

    @Override
    public String conditionsLastUntil() {
        return "lifted";
    }

    @Override
    public void damage(Play<Game> play, String character, int amount, @Nullable String type) {
        Points.named(type).change(play, character, -amount);
    }

    @Override
    public void heal(Play<Game> play, String character, int amount, String pool) {
        Points.named(pool).change(play, character, amount);
    }

    @Override
    public void lapse(Play<Game> play) {
        enchantments.stream()
                .filter(each -> Expiry.reached(each.until(), clock))
                .forEach(each -> play.happen(new TimeEvent.SpellEnded(each)));
    }

    @Override
    public Game at(long clock) {
        return new Game(clock, scrollSpentOnSuccess, party, moment, enchantments, draw, tables, effects);
    }

    public Game under(boolean scrollSpentOnSuccess) {
        return new Game(clock, scrollSpentOnSuccess, party, moment, enchantments, draw, tables, effects);
    }

    public Game with(Adventurer who) {
        return withParty(Copy.with(party, who.id(), who));
    }

    public Game withSpell(String character, Spell spell) {
        return with(member(character).withSpell(spell));
    }

    public Game withMoment(Moment moment) {
        return new Game(clock, scrollSpentOnSuccess, party, moment, enchantments, draw, tables, effects);
    }

    public Game withEnchantments(List<Enchantment> enchantments) {
        return new Game(clock, scrollSpentOnSuccess, party, moment, enchantments, draw, tables, effects);
    }

    public Game withDraw(@Nullable Draw draw) {
        return new Game(clock, scrollSpentOnSuccess, party, moment, enchantments, draw, tables, effects);
    }

    public Game withTable(WordTable table) {
        return new Game(
                clock,
                scrollSpentOnSuccess,
                party,
                moment,
                enchantments,
                draw,
                Copy.with(tables, table.source().name(), table),
                effects);
    }

    @Override
    public Game withEffects(List<LastingEffect> effects) {
        return new Game(clock, scrollSpentOnSuccess, party, moment, enchantments, draw, tables, effects);
    }

    @Override
    public Game withConditions(String character, List<Condition> conditions) {
        return with(member(character).withConditions(conditions));
    }

    @Override
    public Game withModifiers(String character, List<Bonus> modifiers) {
        return with(member(character).withModifiers(modifiers));
    }

    @Override
    public Game without(String character) {
        return withParty(Copy.without(party, character))
                .withMoment(moment.without(character))
                .withDraw(draw != null && draw.actor().equals(character) ? null : draw);
    }

    private Game withParty(Map<String, Adventurer> party) {
        return new Game(clock, scrollSpentOnSuccess, party, moment, enchantments, draw, tables, effects);
    }
}
