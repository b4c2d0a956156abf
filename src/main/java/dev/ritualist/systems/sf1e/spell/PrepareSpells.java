package dev.ritualist.systems.sf1e.spell;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.magic.CastingClass;
import dev.ritualist.systems.sf1e.magic.Slotted;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Fills the day's slots from the spellbook, in place of whatever they held. With no list, it fills them all. */
public record PrepareSpells(
        String actor, @Nullable List<Pick> spells, @Nullable CastingClass castingClass) implements Command<Game> {

    /** With no level, it is the lowest in the book. With no slot, it is the lowest that is free and fits. */
    public record Pick(
            String spell, @Nullable Integer level, @Nullable Integer slot) {}

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.handsFree(game, actor)
                .or(() -> Spellbook.check(game, actor, castingClass))
                .or(() -> ready(game, caster(game)))
                .or(() -> {
                    try {
                        return Refusal.unless(
                                !filled(game).isEmpty(),
                                "no-need",
                                () -> "That would fill none of " + game.name(actor) + "'s slots.");
                    } catch (Refused refused) {
                        return Optional.of(refused.refusal());
                    }
                });
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        play.happen(new SpellEvent.SpellsPrepared(actor, caster(game).castingClass(), filled(game), game.clock()));
    }

    @Override
    public String label(Game game) {
        return "Prepare spells";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        List<Field.Option> book = Preparation.studiable(caster(game)).stream()
                .map(known -> new Field.Option(new Pick(known.id(), known.level(), null), known.words()))
                .toList();
        return Choice.of(this, label(game))
                .withDetail("Once a day, as a " + caster(game).castingClass().key())
                .withFields(List.of(Field.of("spells", "Spells", Field.Kind.MANY, book)));
    }

    @Override
    public Preview preview(Game game, Sight sight) {
        return check(game).isEmpty() ? new Preview(List.of(), null, filled(game)) : Preview.NOTHING;
    }

    /** With no class named, it is the first that is ready. */
    private Caster caster(Game game) {
        List<Caster> casters = Spellbook.keepers(game, actor, castingClass);
        return casters.stream()
                .filter(each -> ready(game, each).isEmpty())
                .findFirst()
                .orElse(casters.get(0));
    }

    private List<Slotted> filled(Game game) {
        return spells == null ? Preparation.usual(caster(game)) : Preparation.of(caster(game), spells);
    }

    private static Optional<Refusal> ready(Game game, Caster caster) {
        String name = caster.who().name();
        Long last = caster.career().preparedAt();
        return Refusal.unless(
                        last == null || last / GameTime.DAY != game.clock() / GameTime.DAY,
                        "already-prepared",
                        () -> name + " has prepared spells today. The next day begins in "
                                + GameTime.words(GameTime.DAY - game.clock() % GameTime.DAY) + ".")
                .or(() -> Refusal.unless(
                        !caster.career().needsRest(),
                        "not-rested",
                        () -> name + " must rest for 8 hours before preparing spells again."));
    }
}
