package dev.ritualist.systems.secondedition.ritual;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Attempt;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Quoted;
import dev.ritualist.systems.secondedition.game.Task;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A secondary caster's one roll. The check and the skill, if left out, are the suggested ones. */
public record SecondaryCheck(
        String actor, @Nullable Integer check, @Nullable String skill) implements Quoted {
    public static SecondaryCheck suggested(Game game, String actor) {
        Checks.Turn turn = new SecondaryCheck(actor, null, null).turn(game);
        return new SecondaryCheck(actor, turn.check(), null);
    }

    @Override
    public void require(Game game) {
        Ceremony ceremony = Rituals.in(game, Ceremony.Phase.SECONDARY);
        Creature who = Rituals.caster(game, actor);
        Require.that(
                !actor.equals(ceremony.rite().primary()),
                "no-access",
                "The primary caster cannot take a secondary check too.");
        Require.that(
                ceremony.free().contains(actor),
                "already-rolled",
                "Each secondary check takes a different caster, and not even fortune gives a reroll.");
        Require.within(check, 0, ceremony.circle().checks().size() - 1, "The check's index");
        Task task = task(game);
        Require.valid(
                Checks.skills(who, task.skills(), task.except()).contains(skill(game)),
                "That check is " + task.asks() + ".");
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        Outcome outcome = Deed.SECONDARY_CHECK.checkOnce(play, attempt(game));
        Rituals.change(
                play, circle -> circle.with(turn(game).check(), task(game).settled(actor, skill(game), outcome)));
    }

    @Override
    public String label(Game game) {
        return "Secondary check";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return attempt(game).offer(this, label(game), sight).withFields(fields(game));
    }

    /** The skills on offer follow the check that is picked. */
    @Override
    public Preview preview(Game game, Sight sight) {
        return !isLegal(game) && new SecondaryCheck(actor, check, null).isLegal(game)
                ? new Preview(List.of(), fields(game), null)
                : Quoted.super.preview(game, sight);
    }

    private List<Field> fields(Game game) {
        Ceremony ceremony = Rituals.current(game);
        Creature who = game.member(actor);
        List<Field.Option> checks = Checks.open(game, ceremony, actor).stream()
                .map(turn -> new Field.Option(
                        turn.check(),
                        Words.title(ceremony.circle().checks().get(turn.check()).asks()) + " ("
                                + Words.signed(who.bonus(turn.skill())) + ")"))
                .toList();
        List<Field> fields = new ArrayList<>();
        if (checks.size() > 1) {
            fields.add(Field.of("check", "Check", Field.Kind.ONE, checks));
        }
        Task task = task(game);
        List<String> skills = Checks.skills(who, task.skills(), task.except());
        // A skill that was picked for another check must stay in reach, so that it can be put right.
        if (skills.size() > 1 || skill != null) {
            fields.add(Fields.optional(
                    "skill",
                    "Skill",
                    "Your best: " + Checks.bonusWords(who, skills.get(0)),
                    skills,
                    key -> Checks.bonusWords(who, key)));
        }
        return fields;
    }

    /** An extra caster, for whom none is suggested, takes the one that suits them best. */
    private Checks.Turn turn(Game game) {
        Ceremony ceremony = Rituals.current(game);
        Stream<Checks.Turn> own =
                Checks.open(game, ceremony, actor).stream().sorted(Comparator.comparingInt(turn -> -turn.margin()));
        return Require.found(
                Stream.concat(Checks.suggested(game, ceremony).stream(), own)
                        .filter(turn -> turn.caster().equals(actor) && (check == null || check == turn.check()))
                        .findFirst(),
                "already-rolled",
                "That check is already settled.");
    }

    private Task task(Game game) {
        return Rituals.current(game).circle().checks().get(turn(game).check());
    }

    private String skill(Game game) {
        return requireNonNullElse(skill, turn(game).skill());
    }

    private Attempt attempt(Game game) {
        return Checks.secondary(game, Rituals.current(game), actor, task(game), skill(game));
    }
}
