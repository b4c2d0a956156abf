package dev.ritualist.systems.starwords.roller;

import dev.ritualist.dice.Dice;
import dev.ritualist.dice.Roll;
import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Command;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Roster;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.sheet.Signs;
import dev.ritualist.systems.starwords.words.Source;
import java.util.List;
import java.util.Optional;

/** Rolls the star, sun and moon that a character was born under. */
public record RollSigns(String actor) implements Command<Game> {
    private static final Dice D6 = new Dice(1, 6);

    @Override
    public Optional<Refusal> check(Game game) {
        return Roster.has(game, actor)
                .or(() -> Refusal.unless(
                        game.member(actor).signs() == null,
                        "not-now",
                        () -> game.name(actor) + " already has birth signs."));
    }

    @Override
    public void play(Play<Game> play) {
        Roll star = play.roll(actor, Source.DIE, "a birth star");
        while (star.total() > Source.STARS.size()) {
            play.happen(new RollerEvent.SignRolled(actor, "star", star, "A 10 is rolled again."));
            star = play.roll(actor, Source.DIE, "a birth star");
        }
        Signs signs = new Signs(
                told(play, star, Source.STARS.get(star.total() - 1)),
                oneOfThree(play, Source.SUNS),
                oneOfThree(play, Source.MOONS));
        play.happen(new RollerEvent.SignsFound(actor, signs));
    }

    @Override
    public String label(Game game) {
        return "Roll birth signs";
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, label(game)).withDetail("A star, a sun and a moon");
    }

    private Source oneOfThree(Play<Game> play, List<Source> sources) {
        Roll roll = play.roll(actor, D6, "a birth " + sources.get(0).kind());
        return told(play, roll, sources.get((roll.total() - 1) / 2));
    }

    private Source told(Play<Game> play, Roll roll, Source sign) {
        play.happen(new RollerEvent.SignRolled(
                actor, sign.kind(), roll, play.game().table(sign).name() + "."));
        return sign;
    }
}
