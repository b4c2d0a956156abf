package dev.ritualist.systems.shadowdark.cast;

import dev.ritualist.dice.Roll;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Ids;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.shadowdark.game.Casting;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.Require;
import dev.ritualist.systems.shadowdark.spell.Figure;
import dev.ritualist.systems.shadowdark.spell.Span;
import dev.ritualist.systems.shadowdark.spell.Spell;
import dev.ritualist.systems.shadowdark.turn.TurnEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Casts a known spell, or one from a scroll or a wand. It takes the caster's action. */
public record CastSpell(String actor, String spell) implements Command<Game> {
    private static final int MOST_LASTING = 20;

    @Override
    public Optional<Refusal> check(Game game) {
        return Require.spell(game, actor, spell)
                .or(() -> SpellCheck.talent(game.member(actor)))
                .or(() -> Optional.ofNullable(held(game).lock())
                        .map(lock -> new Refusal("spell-lost", held(game).title() + " is " + lock.words() + ".")))
                .or(() -> Require.action(game, actor))
                .or(() -> game.focus(actor)
                        .filter(focus -> held(game).needsFocus())
                        .map(focus -> new Refusal(
                                "already-focusing",
                                game.name(actor) + " must drop " + focus.spell().name()
                                        + " before casting another focus spell.")));
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        Spell cast = held(game);
        SpellCheck.Result result = new SpellCheck(game, game.member(actor), cast).make(play, false);
        if (game.round().isCounted()) {
            play.happen(new TurnEvent.TurnTaken(actor, false));
        }
        if (cast.source() == Spell.Source.SCROLL) {
            play.happen(new CastEvent.ItemSpent(actor, cast));
        }
        if (result.outcome().passed()) {
            takeEffect(play, cast, result);
        } else {
            Failures.suffer(play, actor, cast, result.outcome());
        }
    }

    @Override
    public String label(Game game) {
        return game.member(actor)
                .spell(spell)
                .map(held -> (held.source() == Spell.Source.KNOWN ? "Cast " : "Use ") + held.title())
                .orElse("Cast a spell");
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return new SpellCheck(game, game.member(actor), held(game))
                .offer(this, label(game), sight)
                .withStakes(Failures.stakes(game.member(actor), held(game)));
    }

    private Spell held(Game game) {
        return game.member(actor).spell(spell).orElseThrow();
    }

    private void takeEffect(Play<Game> play, Spell cast, SpellCheck.Result result) {
        Game game = play.game();
        int id = Ids.next(game.castings(), Casting::id);
        makeRoom(play);
        List<Casting.Amount> numbers = Stream.concat(
                        cast.numbers().stream(), Span.of(cast.duration()).map(Span::figure).stream())
                .map(figure -> roll(play, cast, figure))
                .toList();
        boolean critical = result.outcome() == Outcome.CRITICAL_SUCCESS;
        play.happen(new CastEvent.SpellTookEffect(
                new Casting(id, actor, cast, game.clock(), result.total(), numbers, critical, null, 0)));
    }

    /** The caster's last instant spell is done with, and so is the oldest of too many that last. */
    private void makeRoom(Play<Game> play) {
        List<Casting> earlier = play.game()
                .castingsBy(actor)
                .filter(casting -> !casting.spell().needsFocus())
                .toList();
        for (Casting casting : earlier) {
            if (casting.isInstant() || (earlier.size() > MOST_LASTING && casting.equals(earlier.get(0)))) {
                play.happen(new CastEvent.SpellEnded(casting));
            } else if (casting.mayDouble()) {
                play.happen(new CastEvent.DoublingForgone(casting.doubling(false, null)));
            }
        }
    }

    private Casting.Amount roll(Play<Game> play, Spell cast, Figure figure) {
        String name = figure.name().strip();
        Optional<Roll> roll = figure.dice(play.game().member(actor).level()).map(dice -> play.roll(actor, dice, name));
        roll.ifPresent(
                rolled -> play.happen(new CastEvent.NumberRolled(actor, cast.name(), name, rolled, figure.fixed())));
        return new Casting.Amount(name, Math.max(0, roll.map(Roll::total).orElse(0) + figure.fixed()));
    }
}
