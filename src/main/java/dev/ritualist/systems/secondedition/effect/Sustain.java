package dev.ritualist.systems.secondedition.effect;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.encounter.Minions;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.spell.Lasting;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a sustained spell going until the end of the caster's next turn, or outside an encounter for 10 minutes, and
 * commands what it summoned. With no actor the GM does it for a creature, and a master may for their minion.
 */
public record Sustain(@Nullable String actor, int effect) implements EffectMove {
    @Override
    public boolean suits(Game game, Effect each) {
        String caster = each.caster();
        boolean theirs = actor == null
                ? game.scene().extras().containsKey(caster) && !game.isOurs(caster)
                : actor.equals(game.scene().turnTaker(caster));
        return theirs && (each.magic().lasting().sustained() || each.has("summon"));
    }

    @Override
    public String otherwise() {
        return "Only its caster can sustain a spell, and only if it is a sustained one or a summons.";
    }

    @Override
    public void require(Game game) {
        Effect chosen = chosen(game);
        Acts.mayActAs(game, chosen.caster(), 1);
        Require.that(
                !Objects.equals(chosen.term().sustainBy(), next(game))
                        || !uncommanded(game).isEmpty(),
                "no-need",
                chosen.shownName() + " needs no more sustaining just now.");
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        Effect chosen = chosen(game);
        Acts.spend(play, chosen.caster(), 1);
        if (chosen.magic().lasting().sustained()) {
            play.happen(new Ledger.EffectSet(chosen.kept(next(game), game.clock())));
        }
        Deed.SUSTAINED.tell(play, chosen.caster(), chosen.shownName());
        uncommanded(game).forEach(minion -> Minions.command(play, minion, Deed.COMMANDED));
    }

    @Override
    public String label(Game game) {
        return label(game, "Sustain");
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game))
                .withDetail(game.inEncounter() ? "1 action" : "Keeps it for up to 10 minutes")
                .withFields(alternatives(game, sight));
    }

    private List<String> uncommanded(Game game) {
        return game.scene().summonedBy(effect).stream()
                .filter(id -> !Minions.role(game, id).commanded())
                .toList();
    }

    private @Nullable Long next(Game game) {
        return chosen(game).magic().lasting().sustained()
                ? game.clock() + (game.inEncounter() ? Lasting.ROUND : Acts.TEN_MINUTES)
                : null;
    }
}
