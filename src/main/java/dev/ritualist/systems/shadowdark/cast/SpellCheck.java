package dev.ritualist.systems.shadowdark.cast;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Action;
import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Check;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Edge;
import dev.ritualist.rules.Modifier;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Ruling;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Bonus;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.sheet.Crawler;
import dev.ritualist.systems.shadowdark.spell.Spell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The spellcasting check, which casts a spell and keeps focus on one. */
record SpellCheck(Game game, Crawler who, Spell spell) {
    /** @param total the DC itself, where the GM gave the result with no roll */
    record Result(Outcome outcome, int total) {}

    static Optional<Refusal> talent(Crawler who) {
        return Refusal.unless(
                who.castsWith() != null, "no-talent", () -> who.name() + " lacks the spellcasting talent.");
    }

    Result make(Play<Game> play, boolean focusing) {
        Attempt attempt = attempt();
        Outcome ruled = ruling().result();
        if (ruled != null) {
            play.happen(new CastEvent.CheckRuled(who.id(), spell.title(), focusing, ruled));
            return new Result(ruled, attempt.dc());
        }
        Check check = attempt.roll(play);
        play.happen(new CastEvent.CheckRolled(who.id(), spell.title(), focusing, check));
        return new Result(check.outcome(), check.total());
    }

    Choice offer(Action command, String label, Sight sight) {
        return ruling().result() == null
                ? attempt().offer(command, label, sight)
                : Choice.of(command, label).withDetail("The GM has ruled on it");
    }

    private Attempt attempt() {
        String ability = requireNonNull(who.castsWith()).key();
        List<Modifier> modifiers = new ArrayList<>();
        modifiers.add(new Modifier(Words.title(ability), who.abilities().getOrDefault(ability, 0)));
        if (who.castingBonus() != 0) {
            modifiers.add(new Modifier("talents", who.castingBonus()));
        }
        modifiers.addAll(Bonus.on(who.modifiers(), Bonus.ALL));
        Edge ruled = ruling().edge();
        Edge edge = Edge.of(spell.advantage() || ruled == Edge.ADVANTAGE, ruled == Edge.DISADVANTAGE);
        return new Attempt(
                who.id(),
                Words.title(ability),
                List.copyOf(modifiers),
                requireNonNullElse(ruling().dc(), spell.dc()),
                SpellCheck::judge,
                edge);
    }

    private Ruling ruling() {
        return game.rulings().getOrDefault(who.id(), Ruling.NONE);
    }

    private static Outcome judge(int face, int total, int dc) {
        return switch (face) {
            case 1 -> Outcome.CRITICAL_FAILURE;
            case 20 -> Outcome.CRITICAL_SUCCESS;
            default -> Outcome.of(total >= dc);
        };
    }
}
