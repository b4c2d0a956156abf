package dev.ritualist.systems.secondedition.points;

import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Play;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Reaction;
import dev.ritualist.systems.secondedition.reaction.Reactions;
import dev.ritualist.systems.secondedition.sheet.CasterClass;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A cleric asks for a point, and allies who are ready may each add another. */
public record Chant(
        String actor,
        @Nullable String caster,
        @Nullable Integer points,
        @OrEmpty Map<String, Integer> from) implements Feeding {
    @Override
    public String title() {
        return "Chant";
    }

    @Override
    public int actions(Game game) {
        return 2;
    }

    @Override
    public int free(Game game) {
        return 1;
    }

    @Override
    public void requireAbility(Game game, Creature who) {
        Abilities.require(game, who, CasterClass.CLERIC, Feat.CHANT);
        Require.that(Health.canSpeak(game, who), "cannot-act", who.name() + " cannot speak.");
    }

    /** Outside an encounter everyone has time to get ready. */
    @Override
    public void afterwards(Play<Game> play) {
        Game game = play.game();
        List<String> ready = game.characters().stream()
                .filter(who -> !who.id().equals(actor) && Health.canSpeak(game, who) && Acts.canReact(game, who.id()))
                .map(Creature::id)
                .filter(id -> !game.inEncounter() || game.scene().poiseOf(id).readied())
                .toList();
        if (!ready.isEmpty() && game.member(actor).attributes().charisma() > 0) {
            Reactions.open(
                    play,
                    new Reaction(
                            Reaction.Kind.CHANT,
                            actor,
                            ready,
                            List.of(),
                            spell(game).cast(),
                            null));
        }
    }
}
