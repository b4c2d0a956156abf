package dev.ritualist.systems.secondedition.gm;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.rules.world.Overrides;
import dev.ritualist.systems.secondedition.effect.Disbelieve;
import dev.ritualist.systems.secondedition.effect.EffectMove;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Waiver;
import dev.ritualist.systems.secondedition.game.Whereabouts;
import dev.ritualist.systems.secondedition.ritual.RitualRuling;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The GM's overrides, with their defaults. */
public final class Tools {
    /** Effects have ranks here, so these two give way to the game's own. */
    private static final List<Class<?>> REPLACED =
            List.of(dev.ritualist.rules.world.AddEffect.class, dev.ritualist.rules.world.EndEffect.class);

    public static final List<Class<?>> COMMANDS = Stream.concat(
                    Stream.<Class<?>>of(
                            AddSpell.class,
                            AddRitual.class,
                            AddTarget.class,
                            EffectRuling.class,
                            Placing.class,
                            GiveMoney.class,
                            SetPoints.class,
                            TeachRitual.class,
                            Waive.class),
                    Overrides.COMMANDS.stream().filter(tool -> !REPLACED.contains(tool)))
            .toList();

    private Tools() {}

    public static List<Command<Game>> of(Game game) {
        List<Command<Game>> tools = new ArrayList<>();
        game.underWay()
                .ifPresent(ceremony -> tools.addAll(List.of(
                        new RitualRuling.ChangeDc(null, ceremony.circle().dc()),
                        ceremony.circle().checks().isEmpty()
                                ? new RitualRuling.ChangeCheck(null, "arcana")
                                : new RitualRuling.ChangeCheck(0, null),
                        new RitualRuling.SetResult(null, Outcome.SUCCESS))));
        Optional<String> ritual = game.underWay()
                .map(ceremony -> ceremony.rite().ritual().id())
                .or(() -> game.library().rituals().keySet().stream().findFirst());
        ritual.ifPresent(id -> tools.add(new Waive(id, Waiver.COST, false)));
        tools.add(AddTarget.suggested(game));
        game.characters().stream().findFirst().map(Creature::id).ifPresent(first -> {
            tools.add(AddTarget.of("Companion", 1, first));
            tools.add(new GiveMoney(first, 100));
            ritual.ifPresent(id -> tools.add(new TeachRitual(first, id, false)));
        });
        game.characters().stream()
                .flatMap(who ->
                        SetPoints.pools(game, who).stream().map(pool -> new SetPoints(who.id(), pool.id(), pool.max())))
                .findFirst()
                .ifPresent(tools::add);
        Placing.PlaceBond.wizards(game).stream()
                .findFirst()
                .ifPresent(wizard -> tools.add(new Placing.PlaceBond(wizard, Whereabouts.Bond.NEAR)));
        Placing.PlaceAlly.suggested(game).ifPresent(tools::add);
        tools.addAll(onEffects(game));
        return Overrides.after(tools, game).stream()
                .filter(tool -> !REPLACED.contains(tool.getClass()))
                .toList();
    }

    private static List<Command<Game>> onEffects(Game game) {
        List<Command<Game>> tools = new ArrayList<>(List.of(
                new EffectRuling.AddEffect("A blessing", 1, GameTime.DAY),
                new EffectRuling.AddLight("Torch", GameTime.HOUR)));
        game.scene().effects().stream()
                .findFirst()
                .ifPresent(effect -> tools.add(new EffectRuling.EndEffect(effect.id())));
        Placing.PlaceLight.with(game, "darkness").stream()
                .flatMap(darkness -> Placing.PlaceLight.with(game, "light").stream()
                        .map(light -> new Placing.PlaceLight(light.id(), darkness.id())))
                .findFirst()
                .ifPresent(tools::add);
        EffectMove.first(game, EffectRuling.DisruptEffect::new)
                .filter(tool -> tool.isLegal(game))
                .ifPresent(tools::add);
        game.scene().open().keySet().stream()
                .map(EffectRuling.DisruptSpell::new)
                .filter(tool -> tool.isLegal(game))
                .findFirst()
                .ifPresent(tools::add);
        game.foes().stream()
                .findFirst()
                .flatMap(foe -> EffectMove.first(game, id -> new Disbelieve(null, id, foe.id())))
                .ifPresent(tools::add);
        return tools;
    }

    static Field character(Game game) {
        return Fields.one("character", "Character", game.characterIds(), game::name);
    }

    static Field ritual(Game game) {
        return Fields.one(
                "ritual",
                "Ritual",
                game.library().rituals().keySet(),
                id -> game.library().ritual(id).name());
    }
}
