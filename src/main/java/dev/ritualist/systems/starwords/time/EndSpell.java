package dev.ritualist.systems.starwords.time;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.starwords.game.Enchantment;
import dev.ritualist.systems.starwords.game.Game;
import java.util.List;
import java.util.Optional;

/** The GM ends a lasting spell early. */
public record EndSpell(int enchantment) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Refusal.unless(find(game).isPresent(), "not-found", () -> "That spell is no longer in effect.");
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new TimeEvent.SpellEnded(find(play.game()).orElseThrow()));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        List<Field.Option> lasting = game.enchantments().stream()
                .map(each -> new Field.Option(each.id(), each.name() + " on " + each.target()))
                .toList();
        return Choice.of(this, "End a spell")
                .withFields(List.of(Field.of("enchantment", "Spell", Field.Kind.ONE, lasting)));
    }

    private Optional<Enchantment> find(Game game) {
        return game.enchantments().stream()
                .filter(each -> each.id() == enchantment)
                .findFirst();
    }
}
