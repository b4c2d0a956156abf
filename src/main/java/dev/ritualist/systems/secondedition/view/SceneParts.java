package dev.ritualist.systems.secondedition.view;

import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.systems.secondedition.check.Skills;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Extra;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Magic;
import dev.ritualist.systems.secondedition.game.OpenSpell;
import dev.ritualist.systems.secondedition.game.Question;
import dev.ritualist.systems.secondedition.game.Reaction;
import dev.ritualist.systems.secondedition.game.Scene;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The view's parts for what is going on. */
public final class SceneParts {
    public record Target(
            String id,
            @Nullable Integer level,
            boolean down,
            List<String> conditions,
            @Nullable String master,
            @Nullable Integer actions,
            @Nullable Pool hp,
            @Nullable Integer ac,
            @Nullable Map<String, Integer> saves,
            @Nullable List<CasterPart.Rank> slots,
            @Nullable String casting,
            boolean left,
            @Nullable String spawnedBy) {}

    public record Lasts(
            int id,
            String name,
            @Nullable String caster,
            @Nullable Integer rank,
            List<String> targets,
            @Nullable Long until,
            boolean sustained,
            boolean due,
            boolean untilPreparation,
            List<String> traits,
            @Nullable String words,
            boolean dark,
            List<String> disbelievedBy,
            List<String> concealsFrom,
            boolean battleForm) {}

    public record Manifestation(
            String spell,
            String name,
            int needs,
            int points,
            int limit,
            boolean held,
            boolean concealed,
            List<String> aiders,
            @Nullable Long readyAt,
            List<String> apart,
            boolean invocation) {}

    public record Window(Reaction.Kind kind, String caster, String spell, List<String> awaited, List<String> joined) {}

    public record Asked(int id, Question.Kind kind, String character, String text) {}

    private SceneParts() {}

    static void addTo(Map<String, Object> parts, Game game, Sight sight) {
        Scene scene = game.scene();
        parts.put(
                "effects",
                scene.effects().stream()
                        .map(effect -> effect(game, effect, sight))
                        .toList());
        parts.put(
                "questions",
                scene.questions().stream()
                        .map(asked -> new Asked(asked.id(), asked.kind(), asked.character(), asked.text(game)))
                        .toList());
        scene.extras().forEach((id, role) -> parts.put(Parts.target(id), target(game, game.member(id), role, sight)));
        scene.open().forEach((id, open) -> {
            if (game.isCharacter(id)) {
                parts.put(Parts.manifestation(id), manifestation(game.member(id), open));
            }
        });
        if (scene.encounter() != null) {
            parts.put(Parts.ENCOUNTER, scene.encounter());
        }
        Reaction reaction = scene.reaction();
        if (reaction != null) {
            parts.put(
                    "reaction",
                    new Window(
                            reaction.kind(),
                            reaction.caster(),
                            reaction.cast().shownName(),
                            reaction.awaited(),
                            reaction.joined()));
        }
    }

    /** Players see the numbers only of their own minions. */
    private static Target target(Game game, Creature who, Extra role, Sight sight) {
        boolean open = sight.gm() || game.isOurs(who.id());
        Map<String, Integer> saves = new LinkedHashMap<>();
        List<Bonus> carried = Tally.carried(game, who);
        Skills.SAVES.forEach(save -> saves.put(save, Modifier.total(Tally.check(who, save, carried))));
        return new Target(
                who.id(),
                open ? who.level() : null,
                Health.isDown(game, who),
                Health.conditions(game, who),
                role.master(),
                role.master() == null ? null : role.actions(),
                open ? Health.hp(game, who) : null,
                open ? Tally.ac(game, who) : null,
                open ? saves : null,
                open ? CasterPart.ranks(who, who.casting().get(0)) : null,
                game.scene()
                        .openBy(who.id())
                        .map(OpenSpell::cast)
                        .filter(cast -> open || !cast.isSubtle())
                        .map(cast -> open ? cast.spell().name() : cast.shownName())
                        .orElse(null),
                role.left(),
                role.spawner());
    }

    private static Lasts effect(Game game, Effect effect, Sight sight) {
        Magic magic = effect.magic();
        boolean known = sight.gm() || effect.seen().known();
        return new Lasts(
                effect.id(),
                known ? magic.name() : Cast.UNKNOWN,
                known || !effect.has("subtle") ? magic.caster() : null,
                known && magic.rank() > 0 ? magic.rank() : null,
                effect.targets(),
                known ? effect.term().until() : null,
                known && magic.lasting().sustained(),
                known && Effects.isDue(game, effect),
                known && magic.lasting().untilPreparation(),
                known ? magic.traits() : List.of(),
                known ? magic.words() : null,
                Effects.isDark(game, effect),
                effect.seen().disbelievedBy(),
                effect.seen().concealsFrom(),
                known && magic.form() != null && magic.form().battle());
    }

    private static Manifestation manifestation(Creature caster, OpenSpell open) {
        Cast cast = open.cast();
        return new Manifestation(
                cast.id(),
                cast.spell().name(),
                cast.spell().rank(),
                open.points(),
                caster.highestRank(),
                open.held(),
                cast.isSubtle(),
                open.aiders(),
                open.readyAt(),
                open.apart(),
                open.invocation() != null);
    }
}
