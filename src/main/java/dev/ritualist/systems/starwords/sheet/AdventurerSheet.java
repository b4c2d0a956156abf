package dev.ritualist.systems.starwords.sheet;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sheet;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.Terms;
import dev.ritualist.systems.starwords.cast.Casts;
import dev.ritualist.systems.starwords.game.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An {@link Adventurer} as someone enters it. With only a name, they are level 1 in Wizardry. */
public record AdventurerSheet(
        @Nullable String id,
        String name,
        @Nullable String about,
        @Nullable Integer level,
        @Nullable String className,
        @Nullable Integer sublime,
        @Nullable Integer pathos,
        Pool.@Nullable Entered health,
        Pool.@Nullable Entered armor,
        @Nullable Signs signs,
        @OrEmpty List<Spell> spells,
        @OrEmpty List<Condition> conditions,
        @OrEmpty List<Bonus> modifiers)
        implements Sheet<Game> {
    private static final int USUAL_HEALTH = 10;

    private record Write(Adventurer who) implements Command<Game> {
        @Override
        public Optional<Refusal> check(Game game) {
            return who.check();
        }

        @Override
        public void play(Play<Game> play) {
            play.happen(new SheetEvent.SheetWritten(who, !play.game().party().containsKey(who.id())));
            Casts.interruptIfUnable(play, who);
        }
    }

    /** Signs are rolled once, and spells are made at the table, so those that they have stay. */
    @Override
    public Sheet<Game> updating(Game game, String id) {
        Adventurer old = game.member(id);
        return new AdventurerSheet(
                id,
                name,
                about == null ? old.about() : about,
                level,
                className,
                sublime,
                pathos,
                old.health().under(health),
                old.armor().under(armor),
                old.signs() == null ? signs : old.signs(),
                old.spells().isEmpty() ? spells : old.spells(),
                old.conditions(),
                old.modifiers());
    }

    @Override
    public Command<Game> writeAs(String id) {
        List<Spell> held = new ArrayList<>();
        spells.stream().limit(Adventurer.MOST_SPELLS + 1L).forEach(spell -> held.add(spell.beside(held)));
        return new Write(new Adventurer(
                id,
                name.strip(),
                Words.optional(about),
                requireNonNullElse(level, 1),
                requireNonNullElse(Terms.optional(className), Adventurer.WIZARDRY),
                requireNonNullElse(sublime, 1),
                requireNonNullElse(pathos, 1),
                Pool.of(health, USUAL_HEALTH),
                Pool.of(armor, 0),
                signs,
                List.copyOf(held),
                Condition.entered(conditions),
                modifiers));
    }
}
