package dev.ritualist.systems.starwords;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Command;
import dev.ritualist.rules.Waiting;
import dev.ritualist.rules.world.Overrides;
import dev.ritualist.systems.starwords.bargain.Answer;
import dev.ritualist.systems.starwords.bargain.OfferBargain;
import dev.ritualist.systems.starwords.cast.AbandonSpell;
import dev.ritualist.systems.starwords.cast.CastSpell;
import dev.ritualist.systems.starwords.cast.Interrupt;
import dev.ritualist.systems.starwords.cast.RuleOnCast;
import dev.ritualist.systems.starwords.game.Cast;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.roller.PickSource;
import dev.ritualist.systems.starwords.roller.RollSigns;
import dev.ritualist.systems.starwords.roller.RollSpell;
import dev.ritualist.systems.starwords.sheet.Adventurer;
import dev.ritualist.systems.starwords.sheet.Measure;
import dev.ritualist.systems.starwords.sheet.Spell;
import dev.ritualist.systems.starwords.time.Advance;
import dev.ritualist.systems.starwords.time.ChangePlay;
import dev.ritualist.systems.starwords.time.EndSpell;
import dev.ritualist.systems.starwords.time.Pass;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What each seat would look for now. */
final class Menu {
    private Menu() {}

    static List<Command<Game>> of(Game game, Adventurer who) {
        String id = who.id();
        List<Command<Game>> moves = new ArrayList<>();
        moves.add(game.openDraw()
                .filter(draw -> draw.actor().equals(id))
                .<Command<Game>>map(PickSource::suggested)
                .orElse(new RollSpell(id, null)));
        if (who.signs() == null) {
            moves.add(new RollSigns(id));
        }
        who.spells().stream().filter(Spell::awaitsAnswer).forEach(spell -> {
            moves.add(new Answer.AcceptBargain(id, spell.id()));
            moves.add(new Answer.DeclineBargain(id, spell.id()));
        });
        who.spells().forEach(spell -> moves.add(CastSpell.suggested(who, spell)));
        if (game.cast(id).isPresent()) {
            moves.add(new AbandonSpell(id));
        } else if (hasTurn(game, who)) {
            moves.add(new Pass(id));
        }
        return moves;
    }

    static List<Command<Game>> ofGm(Game game) {
        List<Command<Game>> moves = new ArrayList<>(List.of(new Advance(null)));
        for (Cast cast : game.moment().casts()) {
            moves.add(RuleOnCast.suggested(cast));
            moves.add(new Interrupt(cast.caster()));
        }
        Stream.of(Measure.values()).map(ChangePlay::new).forEach(moves::add);
        OfferBargain.suggested(game).ifPresent(moves::add);
        return moves;
    }

    static List<Command<Game>> tools(Game game) {
        return Overrides.after(
                game.enchantments().stream()
                        .limit(1)
                        .<Command<Game>>map(each -> new EndSpell(each.id()))
                        .toList(),
                game);
    }

    /** The roller first, since the whole table is watching it. Then bargains, turns in a Bout, and the GM. */
    static Waiting<Game> waiting(Game game) {
        return waitFor("to pick a sun or moon", game.openDraw().stream().map(PickSource::suggested))
                .or(() -> waitFor(
                        "to answer a bargain",
                        game.party().values().stream()
                                .flatMap(who -> who.spells().stream()
                                        .filter(Spell::awaitsAnswer)
                                        .limit(1)
                                        .map(spell -> new Answer.DeclineBargain(who.id(), spell.id())))))
                .or(() -> waitFor(
                        "to cast or pass",
                        game.party().values().stream()
                                .filter(who -> hasTurn(game, who)
                                        && !game.moment().acted().contains(who.id()))
                                .map(who -> new Pass(who.id()))))
                .orElseGet(() -> game.moment().measure() == Measure.BOUT
                                || !game.moment().casts().isEmpty()
                        ? Waiting.forGm("to end the " + game.moment().measure().title())
                        : Waiting.nobody());
    }

    private static Optional<Waiting<Game>> waitFor(String purpose, Stream<? extends Command<Game>> harmless) {
        List<Waiting.Awaited<Game>> awaited = harmless.map(
                        move -> new Waiting.Awaited<Game>(requireNonNull(move.actor()), move))
                .toList();
        return awaited.isEmpty() ? Optional.empty() : Optional.of(new Waiting<>(purpose, false, awaited, false));
    }

    private static boolean hasTurn(Game game, Adventurer who) {
        return game.moment().measure() == Measure.BOUT && who.unableToCast().isEmpty();
    }
}
