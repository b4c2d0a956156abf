package dev.ritualist.systems.sf1e.downtime;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.magic.Spell;
import dev.ritualist.systems.sf1e.magic.SpellSource;
import dev.ritualist.systems.sf1e.party.Ritualist;
import dev.ritualist.systems.sf1e.spell.Caster;
import dev.ritualist.systems.sf1e.spell.Spellbook;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A spell that a prepared caster has a source for.
 *
 * @param lender who in the party lends their spellbook, or gives their day as a tutor
 */
record Scribing(SpellSource source, @Nullable String lender) {
    private static final int CREDITS_PER_LEVEL = 100;

    /** The lowest level first, and then the source that costs least. A gem costs itself, and a tutor their day. */
    static List<Scribing> within(Game game, Caster scribe) {
        Stream<Scribing> own = scribe.magic().sources().stream().map(source -> new Scribing(source, null));
        Stream<Scribing> lent = game.party().keySet().stream()
                .filter(id -> !id.equals(scribe.who().id()))
                .flatMap(id -> Caster.of(game, id, null).stream())
                .flatMap(lender -> lentBy(game, lender));
        return Stream.concat(own, lent)
                .filter(each -> each.source.level() > 0)
                .sorted(Comparator.comparingInt((Scribing each) -> each.source.level())
                        .thenComparing(each -> each.source.kind()))
                .toList();
    }

    long price() {
        return (long) CREDITS_PER_LEVEL * source.level();
    }

    Optional<String> tutor() {
        return Optional.ofNullable(lender).filter(id -> source.kind() == SpellSource.Kind.TUTOR);
    }

    /** Such as "Quill's spellbook". */
    String from(Game game) {
        return lender == null ? source.kind().words() : game.name(lender) + (tutor().isPresent() ? "" : "'s spellbook");
    }

    Optional<Refusal> barred(Caster scribe, Spell spell) {
        Ritualist who = scribe.who();
        return Spellbook.takes(scribe, spell, source.level())
                .or(() -> Refusal.unless(
                        scribe.magic().locked().getOrDefault(spell.id(), 0) < who.level(),
                        "locked",
                        () -> who.name() + " failed to scribe " + spell.name()
                                + ", and must gain a level before trying again."))
                .or(() -> Refusal.unless(
                        who.credits() >= price(),
                        "cannot-pay",
                        () -> "Scribing it takes " + Words.count(price(), "credit") + ", and " + who.name() + " has "
                                + Words.number(who.credits()) + "."));
    }

    private static Stream<Scribing> lentBy(Game game, Caster lender) {
        if (lender.prepares() ? lender.magic().bookLost() : !lender.who().canAct()) {
            return Stream.empty();
        }
        SpellSource.Kind kind = lender.prepares() ? SpellSource.Kind.BOOK : SpellSource.Kind.TUTOR;
        return lender.repertoire(game.spells()).stream()
                .map(known -> new Scribing(
                        new SpellSource(known.name(), known.level(), kind),
                        lender.who().id()));
    }
}
