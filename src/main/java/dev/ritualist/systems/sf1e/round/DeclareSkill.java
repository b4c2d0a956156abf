package dev.ritualist.systems.sf1e.round;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.sf1e.game.Attempts;
import dev.ritualist.systems.sf1e.game.Game;
import dev.ritualist.systems.sf1e.game.Phase;
import dev.ritualist.systems.sf1e.game.Require;
import dev.ritualist.systems.sf1e.script.Skills;
import java.util.Optional;

/** The leader picks among the step's skills, until somebody harmonizes. */
public record DeclareSkill(String actor, String skill) implements Command<Game> {
    @Override
    public Optional<Refusal> check(Game game) {
        return Require.present(game, Phase.OPEN, actor)
                .or(() -> Require.leader(game, actor, "declare the skill"))
                .or(() -> Require.able(game, actor))
                .or(() -> Refusal.unless(
                        game.casting().isSkillCheck()
                                && game.casting().step().checks().contains(skill),
                        "wrong-step",
                        () -> "This step does not offer the skill " + Words.quote(skill) + "."))
                .or(() -> Refusal.unless(
                        game.round().harmony() == null,
                        "round-under-way",
                        () -> "Someone has harmonized with " + Skills.title(Attempts.declared(game))
                                + ", so the skill is set for this round."))
                .or(() -> Require.trained(game, actor, skill));
    }

    @Override
    public void play(Play<Game> play) {
        play.happen(new ActionEvent.SkillDeclared(actor, skill));
    }

    @Override
    public String label(Game game) {
        return "Switch to " + Skills.title(skill);
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game))
                .withDetail(Words.signed(game.character(actor).bonus(skill)));
    }
}
