package dev.ritualist.systems.secondedition.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.secondedition.check.Jargon;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.Waiver;
import java.util.List;

/** Sets one of a ritual's requirements aside, until that ritual next ends. */
public record Waive(String ritual, Waiver requirement, boolean restore) implements Move {
    @Override
    public void require(Game game) {
        game.library().ritual(ritual);
    }

    @Override
    public void play(Play<Game> play) {
        Game game = play.game();
        List<Waiver> others = Copy.without(game.waived().getOrDefault(ritual, List.of()), requirement);
        play.happen(new Ledger.WaiversSet(ritual, restore ? others : Copy.with(others, requirement)));
        (restore ? Deed.RESTORED : Deed.WAIVED)
                .tell(
                        play,
                        null,
                        Jargon.lower(requirement),
                        game.library().ritual(ritual).name());
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        return Choice.of(this, "Waive a requirement")
                .withFields(List.of(
                        Tools.ritual(game),
                        Fields.one("requirement", "Requirement", List.of(Waiver.values()), Jargon::title),
                        Field.of("restore", "Restore it instead", Field.Kind.TOGGLE)));
    }
}
