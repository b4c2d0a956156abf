package dev.ritualist.systems.secondedition.game;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Ids;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.secondedition.casting.Aiming;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.encounter.Minions;
import dev.ritualist.systems.secondedition.spell.Lasting;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** Beginning and ending what lasts. */
public final class Effects {
    private static final int MOST = 200;

    private Effects() {}

    public static void requireRoom(Game game) {
        Require.that(
                game.scene().effects().size() < MOST,
                "full",
                "A game tracks at most " + MOST + " effects. End some first.");
    }

    public static Effect begin(Play<Game> play, Magic magic, List<String> targets, boolean known) {
        Game game = play.game();
        int id = Ids.next(game.scene().effects(), Effect::id);
        long from = Acts.turnClock(game, requireNonNullElse(magic.caster(), ""));
        Lasting lasting = magic.lasting();
        Effect.Term term = new Effect.Term(
                Expiry.after(from, lasting.seconds()),
                lasting.sustained() ? from + Lasting.ROUND : null,
                game.clock(),
                List.of());
        Effect effect = new Effect(id, magic, targets, term, new Effect.Seen(known, null, List.of(), List.of()));
        play.happen(new Ledger.EffectSet(effect));
        return effect;
    }

    /** Whatever it summoned goes with it, and any light in it shines again. */
    public static void end(Play<Game> play, Effect effect) {
        if (play.game().scene().effect(effect.id()).isEmpty()) {
            return;
        }
        play.happen(new Ledger.EffectGone(effect.id()));
        Deed.EFFECT_ENDED.tell(play, null, effect.shownName());
        Question.drop(play, asked -> Objects.equals(asked.effect(), effect.id()));
        for (String id : play.game().scene().summonedBy(effect.id())) {
            Deed.BANISHED.tell(play, id);
            remove(play, id);
        }
        for (Effect light : play.game().scene().effects()) {
            if (Objects.equals(light.seen().darkness(), effect.id())) {
                play.happen(new Ledger.EffectSet(light.in(null)));
            }
        }
    }

    /** Takes a quick target or a minion out of the scene, and with it whatever was on it alone. */
    public static void remove(Play<Game> play, String creature) {
        endAll(play, effect -> effect.targets().equals(List.of(creature)));
        play.happen(new Ledger.CreatureGone(creature));
        Minions.noticeOrphans(play);
    }

    /** A spell ends for a target that stops being valid, unless the GM says otherwise. */
    static void noticeInvalidTargets(Play<Game> play) {
        Game game = play.game();
        List<Question> due = game.scene().effects().stream()
                .filter(effect -> effect.magic().targets() != null)
                .flatMap(effect -> effect.targets().stream()
                        .filter(id -> !effect.term().excused().contains(id)
                                && !Aiming.staysValid(game, effect, game.member(id)))
                        .map(id -> Question.of(Question.Kind.INVALID_TARGET, id, effect.id())))
                .toList();
        Question.drop(
                play,
                asked -> asked.kind() == Question.Kind.INVALID_TARGET
                        && !due.contains(Question.of(asked.kind(), asked.character(), asked.effect())));
        due.forEach(question -> question.ask(play));
    }

    public static void endAll(Play<Game> play, Predicate<Effect> over) {
        play.game().scene().effects().stream().filter(over).forEach(effect -> end(play, effect));
    }

    /** Frees one target, and ends the effect if there is no other. */
    public static void release(Play<Game> play, Effect effect, String target) {
        if (effect.targets().size() == 1) {
            end(play, effect);
        } else {
            play.happen(new Ledger.EffectSet(effect.on(Copy.without(effect.targets(), target))));
            Deed.FREED.tell(play, target, effect.shownName());
            Question.drop(
                    play,
                    asked -> Objects.equals(asked.effect(), effect.id())
                            && asked.character().equals(target));
        }
    }

    public static void requireMayHarm(Game game, String id) {
        game.scene()
                .effectsOn(id)
                .forEach(effect -> Require.that(
                        effect.magic().lasting().hostility() != Lasting.Hostility.BARS,
                        "cannot-act",
                        effect.shownName() + " bars hostile actions."));
    }

    public static void afterHostility(Play<Game> play, String id) {
        play.game().scene().effectsOn(id).stream()
                .filter(effect -> effect.magic().lasting().hostility() == Lasting.Hostility.ENDS)
                .forEach(effect -> release(play, effect, id));
    }

    /** Magical darkness puts out a light of its rank or lower. */
    public static boolean isDark(Game game, Effect light) {
        return game.scene()
                .effect(light.seen().darkness())
                .filter(darkness -> darkness.magic().rank() >= light.magic().rank())
                .isPresent();
    }

    /** Whether it ends with this turn, or as soon as time passes, unless it is sustained. */
    public static boolean isDue(Game game, Effect effect) {
        Long by = effect.term().sustainBy();
        if (by == null) {
            return false;
        }
        return game.inEncounter()
                ? by <= game.clock() && game.scene().isTurnOf(game.scene().turnTaker(effect.caster()))
                : by < game.clock() + Acts.TEN_MINUTES;
    }

    public static Field field(String name, String label, List<Effect> effects, Game game, Sight sight) {
        return Fields.one(name, label, ids(effects), id -> option(game, id, sight));
    }

    public static Field optional(String name, String label, String none, List<Effect> effects, Game game, Sight sight) {
        return Fields.optional(name, label, none, ids(effects), id -> option(game, id, sight));
    }

    private static List<Integer> ids(List<Effect> effects) {
        return Copy.each(effects, Effect::id);
    }

    private static String option(Game game, int id, Sight sight) {
        Effect effect = game.scene().existing(id);
        return words(game, sight.gm() ? effect.identified() : effect);
    }

    /** Such as "Invisibility on Ilse". */
    public static String words(Game game, Effect effect) {
        return effect.shownName()
                + (effect.targets().isEmpty() ? "" : " on " + Words.list(Copy.each(effect.targets(), game::name)));
    }
}
