package dev.ritualist.systems.secondedition.ritual;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Offering;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Share;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Quoted;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.List;

/** A caster agrees to a share of the cost, in place of any earlier pledge. Nothing is taken until the primary check. */
public record Pledge(
        String actor, @OrEmpty long amount, @OrEmpty List<Offering> offerings) implements Quoted {
    /** An even share, or more where that would leave the ritual short. */
    public static Pledge suggested(Game game, String actor) {
        Ceremony ceremony = Rituals.current(game);
        Share earlier = ceremony.circle().pledges().getOrDefault(actor, Share.NOTHING);
        long wanted =
                Math.max(Costs.price(game) / ceremony.casters().size(), earlier.credits() + Costs.shortfall(game));
        return new Pledge(actor, Math.min(game.member(actor).money(), wanted), earlier.offerings());
    }

    @Override
    public void require(Game game) {
        Creature who = Rituals.caster(game, actor);
        Require.that(Costs.price(game) > 0, "no-need", "This ritual has no cost to share.");
        Refusal.enforce(new Share(amount, offerings).check());
        Require.that(
                amount <= who.money(),
                "cannot-pay",
                who.name() + " has only " + game.edition().money(who.money()) + ".");
    }

    @Override
    public void play(Play<Game> play) {
        Share share = new Share(amount, offerings);
        boolean none = share.equals(Share.NOTHING);
        Rituals.change(
                play,
                circle -> circle.withPledges(
                        none ? Copy.without(circle.pledges(), actor) : Copy.with(circle.pledges(), actor, share)));
        Deed.PLEDGED.tell(
                play,
                actor,
                none ? "nothing" : Words.list(share.words(play.game().edition().coin())));
    }

    @Override
    public String label(Game game) {
        return "Pledge a share";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game))
                .withDetail(game.edition().money(amount) + " of " + Words.number(Costs.price(game)))
                .withFields(List.of(
                        Field.of(
                                "amount",
                                Words.title(game.edition().coin()) + "s",
                                Field.Kind.NUMBER,
                                0,
                                game.member(actor).money()),
                        Field.of("offerings", "Items", Field.Kind.OFFERINGS)));
    }
}
