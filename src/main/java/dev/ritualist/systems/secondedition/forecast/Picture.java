package dev.ritualist.systems.secondedition.forecast;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Glance;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.secondedition.check.Levels;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Circle;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.HouseRules;
import dev.ritualist.systems.secondedition.game.Rite;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.game.Task;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.spell.Ritual;
import dev.ritualist.systems.secondedition.view.RitualPart;
import dev.ritualist.systems.secondedition.view.ScriptPart;
import dev.ritualist.systems.secondedition.view.StatBlocks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A ritual whose days are done, as far as one seat can tell it from the view. Where the DCs are hidden it has the book's,
 * and it takes each caster's modifiers to have lasted throughout.
 */
final class Picture {
    private Picture() {}

    /** There is none if the seat cannot see the ritual's text or a caster's sheet. */
    static Optional<Game> of(Game blank, Glance glance, RitualPart part) {
        ScriptPart script = glance.part("script", ScriptPart.class).orElseThrow();
        Optional<Ritual> ritual = glance.part("library/ritual/" + script.id(), StatBlocks.RitualEntry.class)
                .map(StatBlocks.RitualEntry::ritual);
        Game game = blank.under(HouseRules.of(glance.settings()));
        Map<String, List<Bonus>> carried = new HashMap<>();
        for (String id : Copy.with(part.secondaries(), part.primary())) {
            Optional<Creature> caster = glance.part(Roster.part(id), Creature.class);
            if (caster.isEmpty() || ritual.isEmpty()) {
                return Optional.empty();
            }
            game = game.with(caster.get());
            carried.put(id, Tally.carried(game, caster.get()));
        }
        String skill = script.primary().skills().get(0);
        List<Task> tasks = new ArrayList<>();
        for (int check = 0; check < part.checks().size(); check++) {
            ScriptPart.Asked asked = script.secondary().get(check);
            RitualPart.Place place = part.checks().get(check);
            int dc = requireNonNullElse(asked.dc(), Levels.secondaryDc(script.rank()));
            Task task = Task.of(asked.skills(), null, dc, null);
            task = task.asks().equals(asked.asks()) ? task : Task.of(asked.skills(), skill, dc, null);
            tasks.add(
                    place.outcome() == null && !place.waived()
                            ? task
                            : task.settled(place.taker(), place.skill(), place.outcome()));
        }
        int dc = requireNonNullElse(script.primary().dc(), Levels.primaryDc(script.rank()));
        return Optional.of(game.with(new Ceremony(
                new Rite(ritual.orElseThrow(), script.rank(), part.primary(), skill, script.level(), 0, 0, carried),
                new Circle(part.secondaries(), part.day(), 0, tasks, dc, Map.of(), null, null))));
    }
}
