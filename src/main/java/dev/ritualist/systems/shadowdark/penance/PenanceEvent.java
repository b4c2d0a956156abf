package dev.ritualist.systems.shadowdark.penance;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Event;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Reader;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.spell.Penance;
import dev.ritualist.systems.shadowdark.spell.Spell;

/** A priest's dealings with their god. Each carries the spell as it is afterwards. */
public sealed interface PenanceEvent extends Event<Game> {
    String character();

    Spell spell();

    @Override
    default Game evolve(Game game) {
        return game.withSpell(character(), spell());
    }

    record PenanceSet(String character, Spell spell) implements PenanceEvent {
        @Override
        public Line tell(Reader reader) {
            Penance asked = requireNonNull(spell.penance());
            return Line.about(
                    character,
                    "For " + spell.name() + ", the GM asks of " + reader.name(character) + ": "
                            + new Penance.Offer(asked.gold(), asked.task()).words() + ".");
        }
    }

    record PenanceOffered(String character, Spell spell, long goldLeft) implements PenanceEvent {
        @Override
        public Game evolve(Game game) {
            return game.with(game.member(character).withSpell(spell).withGold(goldLeft));
        }

        @Override
        public Line tell(Reader reader) {
            Penance.Offer offer = requireNonNull(requireNonNull(spell.penance()).offered());
            return Line.about(
                    character,
                    reader.name(character) + " offers penance for " + spell.name() + ": " + offer.words() + ".");
        }
    }

    record PenanceJudged(String character, Spell spell, JudgePenance.Verdict verdict) implements PenanceEvent {
        @Override
        public Line tell(Reader reader) {
            String ruling = verdict == JudgePenance.Verdict.ACCEPTED ? " is accepted. " : " is too little, or a sham. ";
            return Line.about(
                    character,
                    reader.name(character) + "'s penance" + ruling + spell.name() + " is "
                            + (spell.lock() == null
                                    ? "theirs again"
                                    : spell.lock().words()) + ".");
        }
    }
}
