package dev.ritualist.systems.shadowdark.cast;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Check;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.shadowdark.game.Casting;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.Require;
import dev.ritualist.systems.shadowdark.spell.Spell;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A creature's save against a spell in effect. A {@code dc} is the GM's own, and allows a save against any spell. */
public record RollSave(
        int casting,
        String target,
        @Nullable Integer modifier,
        @Nullable Integer dc) implements Command<Game> {
    /** The game's normal difficulty. */
    private static final int NORMAL = 12;

    /** Against the latest spell that allows one. */
    public static Optional<Command<Game>> suggested(Game game) {
        return game.castings().stream()
                .filter(cast -> cast.spell().save() != null)
                .reduce((earlier, later) -> later)
                .map(cast ->
                        new RollSave(cast.id(), "The target", 0, dc(game, cast).isPresent() ? null : NORMAL));
    }

    /** The DC of a spell's save, unless it allows none or the GM must give it. */
    public static Optional<Integer> dc(Game game, Casting cast) {
        return Optional.ofNullable(cast.spell().save())
                .map(save -> game.savesAgainstCastingRoll()
                        ? Integer.valueOf(cast.total())
                        : cast.spell().saveDc());
    }

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.casting(game, casting)
                .or(() -> Refusal.badText(target, 80, "The target's name"))
                .or(() -> Refusal.outside(requireNonNullElse(modifier, 0), Bonus.LOWEST, Bonus.HIGHEST, "A modifier"))
                .or(() -> dc == null ? hasDc(game) : Refusal.outside(dc, 0, Spell.HIGHEST_DC, "A DC"));
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        Casting cast = game.casting(casting).orElseThrow();
        // One of the party rolls their own save.
        String saver = Roster.named(game, target).orElse(target.strip());
        Check save = new Attempt(
                        saver,
                        "a save",
                        List.of(new Modifier("modifier", requireNonNullElse(modifier, 0))),
                        dc == null ? dc(game, cast).orElseThrow() : dc,
                        Attempt.BY_TOTAL)
                .roll(play);
        play.happen(new CastEvent.SaveRolled(saver, cast.spell().name(), save));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        Spell spell = game.casting(casting).orElseThrow().spell();
        return Choice.of(this, "Roll a save")
                .withDetail(spell.name() + (spell.save() == null ? "" : ": " + spell.save()))
                .withFields(List.of(
                        EndSpell.field(game),
                        Field.of("target", "Who saves", Field.Kind.TEXT),
                        Field.of("modifier", "Their modifier", Field.Kind.NUMBER, Bonus.LOWEST, Bonus.HIGHEST),
                        Field.of("dc", "DC, if you set it yourself", Field.Kind.NUMBER, 0, Spell.HIGHEST_DC)));
    }

    private Optional<Refusal> hasDc(Game game) {
        Casting cast = game.casting(casting).orElseThrow();
        return Refusal.unless(
                dc(game, cast).isPresent(),
                "no-save",
                () -> cast.spell().name()
                        + (cast.spell().save() == null ? " allows no save" : " has no save DC of its own")
                        + ", so give a DC.");
    }
}
