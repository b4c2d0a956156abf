package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Play;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.spell.Spell;
import java.util.Optional;

/** A spell's cost, which is spent, and its locus, which is kept. */
public record Components(Cast cast, int targetLevel) {
    public long price(Game game) {
        return game.edition().price(cast.spell().cost(), cast.spell().heightening(), cast.rank(), targetLevel);
    }

    public void require(Game game) {
        Spell spell = cast.spell();
        String locus = spell.locus();
        payer(game).ifPresent(who -> {
            Require.that(
                    who.money() >= price(game),
                    "cannot-pay",
                    () -> spell.name() + " costs " + game.edition().money(price(game)) + ".");
            Require.that(
                    locus == null
                            || who.items().stream()
                                    .anyMatch(item -> Words.id(item.name()).equals(Words.id(locus))),
                    "no-access",
                    () -> spell.name() + " needs a locus among " + who.name() + "'s items: " + locus + ".");
        });
    }

    public void pay(Play<Game> play) {
        Game game = play.game();
        if (price(game) > 0) {
            payer(game).ifPresent(who -> play.happen(new Ledger.MoneySet(who.id(), who.money() - price(game))));
            Deed.PAID.tell(
                    play,
                    payer(game).map(Creature::id).orElse(cast.caster()),
                    game.edition().money(price(game)));
        }
    }

    /** A minion's are its master's. The GM's own creatures have whatever the GM says. */
    private Optional<Creature> payer(Game game) {
        return Optional.of(game.scene().turnTaker(cast.caster()))
                .filter(game::isCharacter)
                .map(game::member);
    }
}
