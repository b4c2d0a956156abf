package dev.ritualist.systems.sf1e.spell;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.magic.CastingClass;
import dev.ritualist.systems.sf1e.magic.Known;
import dev.ritualist.systems.sf1e.magic.Spell;
import dev.ritualist.systems.sf1e.magic.SpellLibrary;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes in one of the spells that come free with class levels. With no level, it is the lowest not yet there. */
public record AddToSpellbook(
        String actor,
        String spell,
        @Nullable Integer level,
        @Nullable CastingClass castingClass) implements Command<Game> {

    static Optional<Command<Game>> suggested(Game game, Caster caster) {
        return free(game, caster)
                .findFirst()
                .map(known -> new AddToSpellbook(caster.who().id(), known.id(), null, caster.castingClass()));
    }

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.handsFree(game, actor)
                .or(() -> Spellbook.check(game, actor, castingClass))
                .or(() -> Require.spell(game, spell))
                .or(() -> barred(
                        caster(game), found(game), entry(game, caster(game)).level()));
    }

    @Override
    public void play(Play<Game> play) {
        Caster caster = caster(play.game());
        play.happen(new SpellEvent.SpellWritten(actor, caster.castingClass(), entry(play.game(), caster), 0));
    }

    @Override
    public String label(Game game) {
        return "Add a free spell";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game))
                .withDetail(Words.count(Spellbook.freeSpells(caster(game), 1), "free spell") + " to choose")
                .withFields(List.of(SpellLibrary.field(free(game, caster(game)))));
    }

    @Override
    public Preview preview(Game game, Sight sight) {
        if (Roster.has(game, actor)
                .or(() -> Spellbook.check(game, actor, castingClass))
                .or(() -> Require.spell(game, spell))
                .isPresent()) {
            return Preview.NOTHING;
        }
        Caster caster = caster(game);
        List<Integer> levels =
                freeVersions(caster, found(game)).map(Known::level).toList();
        return new Preview(
                List.of(),
                Fields.useful(
                        SpellLibrary.field(free(game, caster)),
                        Fields.one("level", "Level", levels, Known::levelWords)),
                null);
    }

    private static Stream<Known> free(Game game, Caster caster) {
        return Spellbook.freeSpells(caster, 1) == 0
                ? Stream.empty()
                : game.spells().all().stream().flatMap(each -> freeVersions(caster, each));
    }

    private static Stream<Known> freeVersions(Caster caster, Spell spell) {
        return spell.versions().stream()
                .filter(version -> barred(caster, spell, version.level()).isEmpty());
    }

    private static Optional<Refusal> barred(Caster caster, Spell spell, int level) {
        return Spellbook.takes(caster, spell, level)
                .or(() -> caster.reach(level))
                .or(() -> Refusal.unless(
                        Spellbook.freeSpells(caster, level) > 0,
                        "no-free-spells",
                        () -> caster.who().name() + " has no free " + Known.levelWords(level)
                                + " spell left to choose."));
    }

    private Spell found(Game game) {
        return game.spells().find(spell).orElseThrow();
    }

    /** With no class named, it is the first that can take the spell. */
    private Caster caster(Game game) {
        List<Caster> casters = Spellbook.keepers(game, actor, castingClass);
        return casters.stream()
                .filter(each ->
                        barred(each, found(game), entry(game, each).level()).isEmpty())
                .findFirst()
                .orElse(casters.get(0));
    }

    private Known entry(Game game, Caster caster) {
        Spell found = found(game);
        return level != null
                ? new Known(found.name(), level)
                : freeVersions(caster, found)
                        .findFirst()
                        .orElse(found.versions().get(0));
    }
}
