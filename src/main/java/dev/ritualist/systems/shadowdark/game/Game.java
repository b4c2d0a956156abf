package dev.ritualist.systems.shadowdark.game;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.LastingEffect;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Ruling;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.Lexicon;
import dev.ritualist.rules.world.World;
import dev.ritualist.systems.shadowdark.cast.CastEvent;
import dev.ritualist.systems.shadowdark.cast.Focus;
import dev.ritualist.systems.shadowdark.cast.Wounds;
import dev.ritualist.systems.shadowdark.sheet.Crawler;
import dev.ritualist.systems.shadowdark.spell.Spell;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The state of a Shadowdark table.
 *
 * @param castings the spells in effect, oldest first, with each caster's latest instant one
 * @param rulings the GM's word on a character's next spellcasting check
 */
public record Game(
        long clock,
        boolean savesAgainstCastingRoll,
        Map<String, Crawler> party,
        Round round,
        List<Casting> castings,
        Map<String, Ruling> rulings,
        Library library,
        List<LastingEffect> effects)
        implements World<Game> {
    public static final Game START =
            new Game(0, true, Map.of(), Round.NONE, List.of(), Map.of(), Library.SHIPPED, List.of());
    public static final Lexicon LEXICON = new Lexicon(
            Stream.concat(Stream.of("blinded", "deafened"), Crawler.DISABLING.stream())
                    .toList(),
            List.of(),
            List.of(new Field.Option("hp", "HP")),
            List.of(),
            List.of(new Field.Option(Bonus.ALL, "spellcasting checks")));

    @Override
    public Crawler member(String id) {
        return requireNonNull(party.get(id), id);
    }

    public Optional<Casting> focus(String caster) {
        return castingsBy(caster)
                .filter(casting -> casting.spell().needsFocus())
                .findFirst();
    }

    public boolean owesFocusCheck(String caster) {
        return focus(caster).filter(focus -> focus.checksDue() > 0).isPresent();
    }

    public Stream<Casting> castingsBy(String caster) {
        return castings.stream().filter(casting -> casting.caster().equals(caster));
    }

    public Optional<Casting> casting(int id) {
        return castings.stream().filter(casting -> casting.id() == id).findFirst();
    }

    @Override
    public Lexicon lexicon() {
        return LEXICON;
    }

    @Override
    public void damage(Play<Game> play, String character, int amount, @Nullable String type) {
        Wounds.deal(play, character, amount);
    }

    @Override
    public void heal(Play<Game> play, String character, int amount, String pool) {
        play.happen(new Wounds.Healed(character, member(character).hp().regain(amount)));
    }

    @Override
    public void afflict(Play<Game> play, String character, Condition condition) {
        World.super.afflict(play, character, condition);
        Focus.endIfUnable(play, character);
    }

    @Override
    public void lapse(Play<Game> play) {
        castings.stream()
                .filter(casting -> Expiry.reached(casting.until(), clock))
                .forEach(casting -> play.happen(new CastEvent.SpellEnded(casting)));
    }

    @Override
    public Game at(long clock) {
        return new Game(clock, savesAgainstCastingRoll, party, round, castings, rulings, library, effects);
    }

    public Game under(boolean savesAgainstCastingRoll) {
        return new Game(clock, savesAgainstCastingRoll, party, round, castings, rulings, library, effects);
    }

    public Game with(Crawler who) {
        return withParty(Copy.with(party, who.id(), who));
    }

    public Game withSpell(String character, Spell spell) {
        return with(member(character).withSpell(spell));
    }

    public Game withRound(Round round) {
        return new Game(clock, savesAgainstCastingRoll, party, round, castings, rulings, library, effects);
    }

    /** With this casting in place of the one that has its id. */
    public Game withCasting(Casting changed) {
        return withCastings(castings.stream()
                .map(casting -> casting.id() == changed.id() ? changed : casting)
                .toList());
    }

    public Game withCastings(List<Casting> castings) {
        return new Game(clock, savesAgainstCastingRoll, party, round, castings, rulings, library, effects);
    }

    public Game withRuling(String character, Ruling ruling) {
        Map<String, Ruling> next =
                ruling.equals(Ruling.NONE) ? Copy.without(rulings, character) : Copy.with(rulings, character, ruling);
        return new Game(clock, savesAgainstCastingRoll, party, round, castings, next, library, effects);
    }

    public Game withLibrary(Library library) {
        return new Game(clock, savesAgainstCastingRoll, party, round, castings, rulings, library, effects);
    }

    @Override
    public Game withEffects(List<LastingEffect> effects) {
        return new Game(clock, savesAgainstCastingRoll, party, round, castings, rulings, library, effects);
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
                .withRuling(character, Ruling.NONE)
                .withCastings(castings.stream()
                        .filter(casting -> !casting.caster().equals(character))
                        .toList());
    }

    private Game withParty(Map<String, Crawler> party) {
        return new Game(clock, savesAgainstCastingRoll, party, round, castings, rulings, library, effects);
    }
}
