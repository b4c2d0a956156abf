package dev.ritualist.systems.sf1e.spell;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.magic.CastingClass;
import dev.ritualist.systems.sf1e.magic.Known;
import dev.ritualist.systems.sf1e.magic.MagicLimits;
import dev.ritualist.systems.sf1e.magic.Slotted;
import dev.ritualist.systems.sf1e.magic.SpellLibrary;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spends a slot, and rolls the spell's dice. Whatever is left out is the cheapest that would do. */
public record CastSpell(
        String actor,
        String spell,
        @Nullable Integer level,
        @Nullable Integer slot,
        @Nullable CastingClass castingClass)
        implements Command<Game> {

    /** What a casting would take and do. */
    public record Cost(
            int level,
            int slot,
            String cost,
            @Nullable String roll,
            @Nullable Integer dc) {}

    /** Their cheapest spell that takes a slot, or failing that any of theirs. */
    static Optional<Command<Game>> suggested(Game game, List<Caster> casters) {
        List<Way> ways = Way.among(game, casters, known -> true);
        return Stream.concat(ways.stream().filter(way -> way.cast().slot() > 0), ways.stream())
                .map(way -> way.cast().spell())
                .findFirst()
                .or(() -> casters.stream()
                        .flatMap(caster -> caster.career().spells().stream())
                        .findFirst())
                .map(known -> new CastSpell(casters.get(0).who().id(), known.id(), null, null, null));
    }

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.handsFree(game, actor)
                .or(() -> MagicLimits.level(level, "A spell's level"))
                .or(() -> MagicLimits.level(slot, "A slot's level"))
                .or(() -> way(game).isPresent() ? Optional.empty() : whyNot(game));
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        Way way = way(game).orElseThrow();
        play.happen(new SpellEvent.SpellCast(
                actor, way.caster().castingClass(), way.cast(), way.save(game).orElse(null), way.dc()));
        way.roll(game)
                .ifPresent(roll -> play.happen(new SpellEvent.SpellRolled(
                        actor,
                        way.cast().name(),
                        roll.purpose(),
                        play.roll(actor, roll.dice(), roll.purpose()),
                        roll.modifiers())));
    }

    @Override
    public String label(Game game) {
        return "Cast a spell";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        Way way = way(game).orElseThrow();
        Stream<Known> castable = Way.among(game, Caster.of(game, actor, null), known -> true).stream()
                .map(each -> each.cast().spell());
        return Choice.of(this, label(game))
                .withDetail(way.cost() + " for " + way.cast().name())
                .withFields(List.of(SpellLibrary.field(castable)));
    }

    @Override
    public Preview preview(Game game, Sight sight) {
        if (!game.party().containsKey(actor)) {
            return Preview.NOTHING;
        }
        List<Way> ways = Way.among(game, Caster.of(game, actor, castingClass), named());
        Optional<Way> chosen = way(game);
        int cast = chosen.map(way -> way.cast().level()).orElse(requireNonNullElse(level, 0));
        return new Preview(
                List.of(),
                Fields.useful(
                        levels(
                                "level",
                                "Cast as",
                                ways.stream().map(way -> way.cast().level())),
                        levels(
                                "slot",
                                "From a slot of",
                                ways.stream()
                                        .map(Way::cast)
                                        .filter(each -> each.level() == cast)
                                        .map(Slotted::slot))),
                chosen.map(way -> new Cost(
                                cast,
                                way.cast().slot(),
                                way.cost(),
                                way.roll(game).map(SpellRoll::words).orElse(null),
                                sight.dc(way.dc())))
                        .orElse(null));
    }

    private static Field levels(String name, String label, Stream<Integer> levels) {
        return Fields.one(
                name, label, levels.filter(each -> each > 0).distinct().toList(), Known::levelWords);
    }

    private Predicate<Known> named() {
        String id = Words.id(spell);
        return known -> known.id().equals(id);
    }

    private Predicate<Known> wanted() {
        return named().and(known -> level == null || level == known.level());
    }

    private Optional<Way> way(Game game) {
        return Way.among(game, Caster.of(game, actor, castingClass), wanted()).stream()
                .filter(way -> slot == null || slot == way.cast().slot())
                .findFirst();
    }

    private Optional<Refusal> whyNot(Game game) {
        String name = game.name(actor);
        for (Caster caster : Caster.of(game, actor, castingClass)) {
            Optional<Known> found =
                    caster.repertoire(game.spells()).stream().filter(wanted()).findFirst();
            if (found.isPresent()) {
                Known known = found.get();
                return caster.reach(known.level())
                        .or(() -> Refusal.unless(
                                !caster.prepares() || known.level() == 0,
                                "not-prepared",
                                () -> name + " does not have " + known.name() + " prepared"
                                        + (slot == null ? "." : " in such a slot.")))
                        .or(() -> Refusal.of(
                                "no-slot",
                                name + " has no " + (slot == null ? "slot left" : "such slot") + " for " + known.words()
                                        + "."));
            }
        }
        return Refusal.of(
                "unknown-spell",
                name + " has no spell " + Words.quote(spell) + (level == null ? "." : " at level " + level + "."));
    }
}
