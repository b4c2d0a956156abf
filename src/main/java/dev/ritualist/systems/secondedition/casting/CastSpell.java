package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Preview;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Sight;
import dev.ritualist.systems.secondedition.game.Aim;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.spell.Variant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Casts a spell, or with spell points perhaps only begins it.
 *
 * @param rank the slot's
 * @param level the target's, for a cost that depends on it
 * @param from the points to take from each reserve
 * @param open whether to leave it open although it has enough points
 * @param efficient whether to use School Efficiency
 * @param disrupted whether something disrupts it as it is cast
 */
public record CastSpell(
        String actor,
        String spell,
        @Nullable String source,
        @Nullable Integer rank,
        @Nullable String variant,
        @OrEmpty List<String> targets,
        @Nullable Integer effect,
        @Nullable String words,
        @Nullable Integer level,
        @Nullable Integer points,
        @OrEmpty Map<String, Integer> from,
        boolean open,
        boolean efficient,
        boolean disrupted)
        implements Move {

    public static CastSpell plain(String actor, String spell) {
        return new CastSpell(
                actor, spell, null, null, null, List.of(), null, null, null, null, Map.of(), false, false, false);
    }

    /** The usual way to cast it, at whoever it is most likely meant for. */
    public static CastSpell suggested(Game game, String actor, String spell, boolean open) {
        Plan plan = new Plan(game, plain(actor, spell));
        Aim aim = Aiming.suggested(game, plan.cast());
        List<Variant> variants = plan.way().spell().variants();
        boolean held = open || plan.staysOpen();
        return new CastSpell(
                actor,
                spell,
                plan.way().source().name(),
                plan.way().price() == Way.Price.SLOT ? plan.way().slot() : null,
                variants.isEmpty() ? null : variants.get(0).name(),
                held ? List.of() : aim.targets(),
                held ? null : aim.effect(),
                null,
                plan.needsLevel() ? 1 : null,
                plan.way().price() != Way.Price.POINTS ? null : open ? Math.min(1, plan.drawn()) : plan.drawn(),
                Map.of(),
                held,
                false,
                false);
    }

    @Override
    public void require(Game game) {
        new Plan(game, this).require();
    }

    @Override
    public void play(Play<Game> play) {
        new Plan(play.game(), this).play(play);
    }

    @Override
    public String label(Game game) {
        return label(new Plan(game, plain(actor, spell)));
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        Plan plan = new Plan(game, this);
        CastForm form = new CastForm(game, plan, sight);
        return Choice.of(this, label(plan))
                .withDetail(form.cost())
                .withStakes(form.stakes())
                .withFields(form.fields());
    }

    @Override
    public Preview preview(Game game, Sight sight) {
        try {
            CastForm form = new CastForm(game, new Plan(game, this), sight);
            return new Preview(List.of(), form.fields(), form.detail());
        } catch (Refused unplannable) {
            return Preview.NOTHING;
        }
    }

    Aim aim() {
        return new Aim(targets, effect, words);
    }

    private String label(Plan plan) {
        return (open ? "Begin " : "") + plan.way().spell().name();
    }
}
