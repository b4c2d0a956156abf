package dev.ritualist.systems.shadowdark.game;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Roster;
import java.util.Optional;

/** The requirements that actions share. Each gives the refusal, if it is not met. */
public final class Require {
    private Require() {}

    public static Optional<Refusal> able(Game game, String id) {
        return Roster.has(game, id)
                .or(() -> game.member(id)
                        .disability()
                        .map(why -> new Refusal("cannot-act", game.name(id) + " is " + why + ", and cannot act.")));
    }

    /** That they are able to act, owe no focus check, and have not had this round's turn. */
    public static Optional<Refusal> action(Game game, String id) {
        return able(game, id)
                .or(() -> focusChecked(game, id))
                .or(() -> Refusal.unless(
                        !game.round().acted().contains(id),
                        "already-acted",
                        () -> game.name(id) + " has had their turn this round."));
    }

    public static Optional<Refusal> focusChecked(Game game, String id) {
        return Refusal.unless(
                !game.owesFocusCheck(id),
                "focus-check-due",
                () -> game.name(id) + " must first make a focus check, or drop the spell.");
    }

    public static Optional<Refusal> allFocusChecked(Game game) {
        return Refusal.first(game.party().keySet(), id -> focusChecked(game, id));
    }

    public static Optional<Refusal> focus(Game game, String id) {
        return Roster.has(game, id)
                .or(() -> Refusal.unless(
                        game.focus(id).isPresent(), "no-focus", () -> game.name(id) + " is not focusing on a spell."));
    }

    public static Optional<Refusal> spell(Game game, String id, String spell) {
        return Roster.has(game, id)
                .or(() -> Refusal.unless(
                        game.member(id).spell(spell).isPresent(),
                        "unknown-spell",
                        () -> game.name(id) + " has no spell " + Words.quote(spell) + "."));
    }

    public static Optional<Refusal> penance(Game game, String id, String spell) {
        return spell(game, id, spell)
                .or(() -> Refusal.unless(
                        game.member(id).spell(spell).orElseThrow().penance() != null,
                        "no-penance",
                        () -> game.name(id) + " owes no penance for that spell."));
    }

    public static Optional<Refusal> rounds(Game game) {
        return Refusal.unless(game.round().isCounted(), "no-round", () -> "The GM is not counting rounds.");
    }

    public static Optional<Refusal> casting(Game game, int id) {
        return Refusal.unless(game.casting(id).isPresent(), "not-found", () -> "That spell is no longer in effect.");
    }
}
