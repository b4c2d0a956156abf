package dev.ritualist.systems.sf1e.downtime;

import dev.ritualist.rules.Check;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Pursuit;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.magic.CastingClass;
import dev.ritualist.systems.sf1e.magic.Known;
import dev.ritualist.systems.sf1e.magic.Spell;
import dev.ritualist.systems.sf1e.magic.SpellLibrary;
import dev.ritualist.systems.sf1e.magic.SpellSource;
import dev.ritualist.systems.sf1e.spell.Caster;
import dev.ritualist.systems.sf1e.spell.SpellEvent;
import dev.ritualist.systems.sf1e.spell.Spellbook;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A day and a Mysticism check, to copy a spell into the spellbook. Whatever is left out is the cheapest that would do. */
public record ScribeSpell(
        String actor,
        String spell,
        @Nullable Integer level,
        SpellSource.@Nullable Kind source,
        @Nullable CastingClass castingClass,
        boolean plan)
        implements Activity {

    private record Task(Caster scribe, Spell spell, Scribing scribing) {
        Optional<Refusal> barred() {
            return scribing.barred(scribe, spell);
        }

        Known entry() {
            return new Known(spell.name(), scribing.source().level());
        }
    }

    /** The first spell that they could scribe now. */
    static Optional<ScribeSpell> suggested(Game game, String actor) {
        return tasks(game, actor, null)
                .filter(task -> task.barred().isEmpty())
                .findFirst()
                .map(task -> new ScribeSpell(actor, task.spell.id(), null, null, null, false));
    }

    @Override
    public Optional<Refusal> barred(Game game) {
        return Spellbook.check(game, actor, castingClass)
                .or(() -> Require.spell(game, spell))
                .or(() -> Downtime.trained(game, actor))
                .or(() -> task(game)
                        .map(Task::barred)
                        .orElseGet(() -> Refusal.of(
                                "no-source",
                                "Scribing takes a spell of 1st level or higher, from a spellbook, a spell gem or a tutor. "
                                        + game.name(actor) + " has no such source for it.")));
    }

    @Override
    public Pursuit pursuit(Game game) {
        Task task = task(game).orElseThrow();
        return new Pursuit(
                Pursuit.Kind.SCRIBE,
                task.spell.id(),
                task.entry().level(),
                task.scribing.tutor().stream().toList(),
                task.scribing.source().kind(),
                task.scribe.castingClass(),
                "scribe " + task.entry().words() + " from " + task.scribing.from(game),
                GameTime.DAY);
    }

    @Override
    public void carryOut(Play<Game> play, long end) {
        Game game = play.game();
        Task task = task(game).orElseThrow();
        Check check = Downtime.study(game, actor, task.entry().level()).roll(play);
        play.happen(new DowntimeEvent.Studied(actor, "tries to " + pursuit(game).words(), check));
        play.happen(
                check.passed()
                        ? new SpellEvent.SpellWritten(
                                actor, task.scribe.castingClass(), task.entry(), task.scribing.price())
                        : new SpellEvent.SpellLocked(
                                actor, task.spell.name(), task.scribe.who().level()));
        if (task.scribing.source().kind() == SpellSource.Kind.GEM) {
            play.happen(new SpellEvent.GemUsed(actor, task.scribing.source()));
        }
    }

    @Override
    public String label(Game game) {
        return "Scribe a spell";
    }

    @Override
    public Choice terms(Game game, Sight sight) {
        Task task = task(game).orElseThrow();
        boolean gem = task.scribing.source().kind() == SpellSource.Kind.GEM;
        String cost = "A day, and " + Words.count(task.scribing.price(), "credit") + " if it works";
        return Downtime.terms(game, this, task.entry().level(), cost, sight)
                .withStakes("A miss bars this spell until the next level."
                        + (gem ? " The gem is used up either way." : ""));
    }

    @Override
    public List<Field> fields(Game game) {
        List<Task> open = tasks(game, actor, castingClass)
                .filter(task -> task.barred().isEmpty())
                .toList();
        List<Task> named = open.stream().filter(named()).toList();
        int chosen = task(game).map(task -> task.entry().level()).orElse(0);
        List<Integer> levels =
                named.stream().map(task -> task.entry().level()).distinct().toList();
        List<SpellSource.Kind> kinds = named.stream()
                .filter(task -> task.entry().level() == chosen)
                .map(task -> task.scribing.source().kind())
                .distinct()
                .toList();
        return Fields.useful(
                SpellLibrary.field(open.stream().map(Task::entry)),
                Fields.one("level", "Level", levels.size() > 1 ? levels : List.of(), Known::levelWords),
                Fields.one("source", "From", kinds.size() > 1 ? kinds : List.of(), SpellSource.Kind::words));
    }

    private static Stream<Task> tasks(Game game, String actor, @Nullable CastingClass only) {
        return Spellbook.keepers(game, actor, only).stream()
                .flatMap(scribe -> Scribing.within(game, scribe).stream()
                        .flatMap(
                                each -> game
                                        .spells()
                                        .find(each.source().name())
                                        .map(found -> new Task(scribe, found, each))
                                        .stream()));
    }

    private Predicate<Task> named() {
        String id = Words.id(spell);
        return task -> id.equals(task.spell.id());
    }

    /** The first that fits and is legal, or failing that the first that fits. */
    private Optional<Task> task(Game game) {
        List<Task> fitting = tasks(game, actor, castingClass)
                .filter(named())
                .filter(task -> level == null || level == task.entry().level())
                .filter(task ->
                        source == null || source == task.scribing.source().kind())
                .toList();
        return Stream.concat(fitting.stream().filter(task -> task.barred().isEmpty()), fitting.stream())
                .findFirst();
    }
}
