package dev.ritualist.systems.shadowdark;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Glance;
import dev.ritualist.rules.Policy;
import dev.ritualist.rules.StandingOrder;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.shadowdark.cast.CastSpell;
import dev.ritualist.systems.shadowdark.cast.DoubleEffect;
import dev.ritualist.systems.shadowdark.cast.FocusCheck;
import dev.ritualist.systems.shadowdark.game.Round;
import dev.ritualist.systems.shadowdark.penance.Debt;
import dev.ritualist.systems.shadowdark.penance.OfferPenance;
import dev.ritualist.systems.shadowdark.sheet.Crawler;
import dev.ritualist.systems.shadowdark.spell.Spell;
import dev.ritualist.systems.shadowdark.turn.Pass;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Casts on its turn in a round, and otherwise only answers. It saves its scrolls and wands for a person to use. */
final class Bot implements Policy {
    static final List<StandingOrder> ORDERS =
            List.of(new StandingOrder("focus", "Keep my focus, and cast nothing else", Bot::keepFocus));

    @Override
    public Optional<Choice> choose(String me, Glance glance) {
        return glance.part(Roster.part(me), Crawler.class)
                .flatMap(who -> glance.choice(me, DoubleEffect.class)
                        .or(() -> keepFocus(me, glance))
                        .or(() -> glance.choice(me, Pass.class)
                                .map(pass -> cast(who, glance).orElse(pass)))
                        .or(() -> atone(who, glance)));
    }

    private static Optional<Choice> keepFocus(String me, Glance glance) {
        boolean due = mine(me, glance).anyMatch(cast -> cast.checksDue() > 0);
        return glance.choice(me, FocusCheck.class).filter(check -> due);
    }

    /** It goes through its known spells round by round, leaving out any that is still in effect. */
    private static Optional<Choice> cast(Crawler who, Glance glance) {
        List<String> lasting = mine(who.id(), glance)
                .filter(cast -> cast.until() != null)
                .map(Parts.Cast::spell)
                .toList();
        List<Choice> spells = glance.choices(who.id()).stream()
                .filter(choice -> choice.command() instanceof CastSpell cast
                        && !lasting.contains(cast.spell())
                        && who.spell(cast.spell())
                                .filter(spell -> spell.source() == Spell.Source.KNOWN)
                                .isPresent())
                .toList();
        return glance.part(Parts.ROUND, Round.class)
                .filter(round -> !spells.isEmpty())
                .map(round -> spells.get(round.number() % spells.size()));
    }

    /** Only once the GM has set the penance, and only if it can pay in full. */
    private static Optional<Choice> atone(Crawler who, Glance glance) {
        List<String> asked = Debt.of(who).stream()
                .filter(debt -> debt.penance().task() != null && debt.penance().gold() <= who.gold())
                .map(debt -> debt.spell().id())
                .toList();
        return glance.choices(who.id()).stream()
                .filter(choice -> choice.command() instanceof OfferPenance offer && asked.contains(offer.spell()))
                .findFirst();
    }

    private static Stream<Parts.Cast> mine(String me, Glance glance) {
        return glance.part(Parts.MAGIC, Parts.Magic.class).stream()
                .flatMap(magic -> magic.castings().stream())
                .filter(cast -> cast.caster().equals(me));
    }
}
