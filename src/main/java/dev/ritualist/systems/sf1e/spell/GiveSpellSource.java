package dev.ritualist.systems.sf1e.spell;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.magic.Known;
import dev.ritualist.systems.sf1e.magic.MagicLimits;
import dev.ritualist.systems.sf1e.magic.Spell;
import dev.ritualist.systems.sf1e.magic.SpellLibrary;
import dev.ritualist.systems.sf1e.magic.SpellSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The GM gives a prepared caster a gem, a book or a tutor to scribe a spell from. With no level, it is the lowest. */
public record GiveSpellSource(
        String character, String spell, @Nullable Integer level, SpellSource.Kind kind) implements Command<Game> {

    public static Optional<Command<Game>> suggested(Game game) {
        return scribes(game).stream()
                .findFirst()
                .flatMap(id -> scribable(game)
                        .findFirst()
                        .map(known -> new GiveSpellSource(id, known.id(), null, SpellSource.Kind.GEM)));
    }

    @Override
    public Optional<Refusal> check(Game game) {
        return Roster.has(game, character)
                .or(() -> Refusal.unless(
                        scribes(game).contains(character),
                        "no-spellbook",
                        () -> game.name(character) + " does not prepare spells."))
                .or(() -> Require.spell(game, spell))
                .or(() -> Refusal.outside(
                        source(game).level(), found(game).level(), found(game).highest(), "The spell's level"))
                .or(() -> Refusal.outside(
                        requireNonNull(game.character(character).magic())
                                        .sources()
                                        .size()
                                + 1L,
                        0,
                        MagicLimits.MOST_SPELLS,
                        "The number of spell sources"));
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new SpellEvent.SourceGained(character, source(play.game())));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Give a spell to scribe")
                .withFields(List.of(
                        Fields.one("character", "Character", scribes(game), game::name),
                        SpellLibrary.field(scribable(game)),
                        Field.of("level", "Level, if not the lowest", Field.Kind.NUMBER, 1, Known.HIGHEST_LEVEL),
                        Fields.one("kind", "From", List.of(SpellSource.Kind.values()), SpellSource.Kind::words)));
    }

    private static List<String> scribes(Game game) {
        return game.party().keySet().stream()
                .filter(id -> !Spellbook.keepers(game, id, null).isEmpty())
                .toList();
    }

    private static Stream<Known> scribable(Game game) {
        return game.spells().all().stream()
                .filter(each -> each.level() > 0)
                .map(each -> new Known(each.name(), each.level()));
    }

    private Spell found(Game game) {
        return game.spells().find(spell).orElseThrow();
    }

    private SpellSource source(Game game) {
        return new SpellSource(
                found(game).name(), requireNonNullElse(level, found(game).level()), kind);
    }
}
