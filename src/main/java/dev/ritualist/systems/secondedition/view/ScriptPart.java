package dev.ritualist.systems.secondedition.view;

import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.check.Skills;
import dev.ritualist.systems.secondedition.check.Tradition;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Rite;
import dev.ritualist.systems.secondedition.spell.Heightened;
import dev.ritualist.systems.secondedition.spell.Ritual;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The view's {@code script} part. */
public record ScriptPart(
        String id,
        String name,
        int rank,
        long seconds,
        int days,
        @Nullable Tradition tradition,
        @Nullable Integer level,
        long price,
        @Nullable String cost,
        String description,
        Asked primary,
        List<Asked> secondary) {
    public record Asked(
            String asks,
            List<String> skills,
            @Nullable Integer dc,
            @Nullable String note) {}

    public static ScriptPart of(Game game, Ceremony ceremony, Sight sight) {
        Rite rite = ceremony.rite();
        Ritual ritual = rite.ritual();
        String things = ritual.cost() == null ? null : ritual.cost().text();
        String cost = rite.price() == 0
                ? things
                : game.edition().money(rite.price()) + (things == null ? "" : " (" + things + ")");
        String heightened = Heightened.fixed(ritual.heightening(), rite.rank())
                .map(Heightened::text)
                .map(text -> "\n\n" + text)
                .orElse("");
        return new ScriptPart(
                ritual.id(),
                ritual.name(),
                rite.rank(),
                ritual.seconds(),
                rite.days(),
                Tradition.of(rite.skill()).orElse(null),
                rite.level(),
                rite.price(),
                cost,
                ritual.description() + heightened,
                new Asked(
                        Skills.words(rite.skill()),
                        List.of(rite.skill()),
                        sight.dc(ceremony.circle().dc()),
                        ritual.primary().note()),
                ceremony.circle().checks().stream()
                        .map(task -> new Asked(task.asks(), task.skills(), sight.dc(task.dc()), task.note()))
                        .toList());
    }
}
