package dev.ritualist.systems.secondedition.effect;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.check.Skills;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Question;
import dev.ritualist.systems.secondedition.game.Tally;
import org.jspecify.annotations.Nullable;

/** Engages with an illusion. The GM may do it for a {@code creature} that is no character. */
public record Disbelieve(
        @Nullable String actor, int effect, @Nullable String creature) implements EffectMove {
    @Override
    public boolean suits(Game game, Effect each) {
        return each.magic().disbelief()
                && !who().equals(each.magic().caster())
                && !each.seen().disbelievedBy().contains(who());
    }

    @Override
    public String otherwise() {
        return "That is not an illusion left for them to disbelieve.";
    }

    @Override
    public void require(Game game) {
        Require.valid((actor == null) != (creature == null), "Give either \"actor\" or \"creature\".");
        game.member(who());
        if (actor != null) {
            Acts.mayAct(game, actor, 1);
        }
        chosen(game);
    }

    @Override
    public void play(Play<Game> play) {
        Effect chosen = chosen(play.game());
        Acts.spend(play, who(), actor == null ? 0 : 1);
        if (Deed.DISBELIEVED
                .check(play, attempt(play.game()), chosen.shownName())
                .passed()) {
            play.happen(new Ledger.EffectSet(chosen.disbelievedBy(who())));
            Deed.SAW_THROUGH.tell(play, who(), chosen.shownName());
            if (chosen.has("visual")) {
                Question.of(Question.Kind.CONCEALMENT, who(), effect).ask(play);
            }
        }
    }

    @Override
    public String label(Game game) {
        return label(game, "Disbelieve");
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return actor != null
                ? attempt(game).offer(this, label(game), sight).withFields(alternatives(game, sight))
                : Choice.of(this, "Disbelieve, for a creature")
                        .withFields(Copy.with(
                                alternatives(game, sight),
                                Fields.one("creature", "Creature", game.party().keySet(), game::name)));
    }

    private String who() {
        return actor == null ? requireNonNullElse(creature, "") : actor;
    }

    private Attempt attempt(Game game) {
        Effect chosen = chosen(game);
        return Tally.attempt(
                game,
                game.member(who()),
                chosen.has("mental") ? "will" : Skills.PERCEPTION,
                chosen.magic().spellDc());
    }
}
