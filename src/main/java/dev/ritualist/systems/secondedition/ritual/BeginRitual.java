package dev.ritualist.systems.secondedition.ritual;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.News;
import dev.ritualist.systems.secondedition.game.Rite;
import dev.ritualist.systems.secondedition.game.Waiver;
import dev.ritualist.systems.secondedition.view.ScriptPart;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Begins a ritual. The primary caster's player or the GM sends it.
 *
 * @param primary required, except in a preview
 * @param skill the primary check's
 * @param level the target's, where the cost depends on it
 */
public record BeginRitual(
        String ritual,
        @Nullable String primary,
        @OrEmpty List<String> secondaries,
        @Nullable Integer rank,
        @Nullable String skill,
        @Nullable Integer level)
        implements Move {

    /** Everyone else who is free joins in, since extras can share the cost and take any check. */
    public static BeginRitual suggested(Game game, String ritual, String primary) {
        List<String> others = Copy.where(
                game.characterIds(),
                id -> !id.equals(primary)
                        && !Rituals.isLost(game, id)
                        && game.scene().openBy(id).isEmpty());
        Rite rite = new Setup(game, new BeginRitual(ritual, primary, others, null, null, null)).rite();
        return new BeginRitual(ritual, primary, others, rite.rank(), rite.skill(), rite.level());
    }

    @Override
    public @Nullable String actor() {
        return primary;
    }

    @Override
    public void require(Game game) {
        Acts.timeCanPass(game);
        // First, since any other refusal would tell of a ritual that the players may not have heard of.
        Require.that(
                game.partyKnowsRitual(ritual) || game.waives(ritual, Waiver.KNOWLEDGE),
                "no-access",
                "Nobody in the party knows that ritual.");
        Setup setup = new Setup(game, this);
        setup.ceremony().casters().forEach(id -> {
            Acts.free(game, id);
            Require.that(
                    !Rituals.isLost(game, id),
                    "cannot-act",
                    () -> game.name(id) + " cannot keep up the words and gestures.");
        });
        setup.needs().forEach(need -> Require.that(need.met(), need.code(), need.text()));
    }

    @Override
    public void play(Play<Game> play) {
        Ceremony ceremony = new Setup(play.game(), this).ceremony();
        play.happen(new News.RitualBegan(ceremony));
        play.openWindow();
        if (ceremony.rite().days() == 1) {
            SpendDay.work(play);
        }
    }

    @Override
    public String label(Game game) {
        return game.library().ritual(ritual).name();
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        Setup setup = new Setup(game, this);
        Rite rite = setup.rite();
        return Choice.of(this, label(game))
                .withDetail("Rank " + rite.rank() + " ritual · "
                        + GameTime.words(rite.ritual().seconds())
                        + (rite.price() == 0 ? "" : " · " + game.edition().money(rite.price())))
                .withFields(setup.fields());
    }

    /** A preview's {@code detail}. */
    public record Draft(BeginRitual command, ScriptPart script) {}

    @Override
    public Preview preview(Game game, Sight sight) {
        try {
            if (primary == null) {
                return game.characters().stream()
                        .map(who -> suggested(game, ritual, who.id()))
                        .min(Comparator.comparingLong(begin -> new Setup(game, begin)
                                .needs().stream().filter(need -> !need.met()).count()))
                        .filter(begin -> sight.gm() || game.partyKnowsRitual(ritual))
                        .map(begin -> begin.preview(game, sight))
                        .orElse(Preview.NOTHING);
            }
            Setup setup = new Setup(game, this);
            return sight.gm() || game.partyKnowsRitual(ritual)
                    ? new Preview(
                            setup.needs().stream()
                                    .map(need -> need.line(ritual))
                                    .toList(),
                            setup.fields(),
                            new Draft(this, ScriptPart.of(game, setup.ceremony(), sight)))
                    : Preview.NOTHING;
        } catch (Refused unplannable) {
            return Preview.NOTHING;
        }
    }
}
