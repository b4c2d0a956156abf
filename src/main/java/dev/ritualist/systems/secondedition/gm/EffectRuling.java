package dev.ritualist.systems.secondedition.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Expiry;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.secondedition.casting.OpenSpells;
import dev.ritualist.systems.secondedition.check.Levels;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Magic;
import dev.ritualist.systems.secondedition.game.Move;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The GM's say over what lasts. */
public sealed interface EffectRuling extends Move {
    /** An effect that is not a spell has a rank of half its level, and its level's standard DC. */
    record AddEffect(
            String name, @OrEmpty int level, @Nullable Long seconds) implements EffectRuling {
        @Override
        public void require(Game game) {
            Require.text(name, 200, "An effect's name");
            Require.within(level, 0, Levels.HIGHEST, "The level");
            Refusal.enforce(Expiry.check(seconds));
            Effects.requireRoom(game);
        }

        @Override
        public void play(Play<Game> play) {
            Effect effect = Effects.begin(
                    play,
                    Magic.ranked(name.strip(), Math.max(1, Levels.half(level)), Levels.standardDc(level), seconds),
                    List.of(),
                    true);
            Deed.EFFECT_BEGAN.tell(
                    play,
                    null,
                    effect.shownName(),
                    Expiry.words(effect.term().until(), play.game().clock()));
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            return Choice.of(this, "Add a lasting effect")
                    .withFields(List.of(
                            Field.of("name", "Effect", Field.Kind.TEXT),
                            Field.of("level", "Level, for counteracting", Field.Kind.NUMBER, 0, Levels.HIGHEST),
                            Fields.duration("For (0 is until ended)")));
        }
    }

    record EndEffect(int effect) implements EffectRuling {
        @Override
        public void require(Game game) {
            game.scene().existing(effect);
        }

        @Override
        public void play(Play<Game> play) {
            Effects.end(play, play.game().scene().existing(effect));
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            return Choice.of(this, "End a lasting effect")
                    .withFields(List.of(
                            Effects.field("effect", "Effect", game.scene().effects(), game)));
        }
    }

    /** Says which darkness a light is in, if any. Mere contact counteracts neither. */
    record PlaceLight(int effect, @Nullable Integer darkness) implements EffectRuling {
        static List<Effect> with(Game game, String trait) {
            return game.scene().effects().stream()
                    .filter(each -> each.has(trait))
                    .toList();
        }

        @Override
        public void require(Game game) {
            Require.that(game.scene().existing(effect).has("light"), "bad-target", "That is not a light.");
            Require.that(
                    darkness == null || game.scene().existing(darkness).has("darkness"),
                    "bad-target",
                    "That is not a darkness.");
        }

        @Override
        public void play(Play<Game> play) {
            Effect light = play.game().scene().existing(effect);
            Effect placed = light.with(
                    new Effect.Seen(light.seen().known(), darkness, light.seen().disbelievedBy()));
            play.happen(new Ledger.EffectSet(placed));
            (Effects.isDark(play.game(), placed) ? Deed.DARKENED : Deed.SHONE).tell(play, null, light.shownName());
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            return Choice.of(this, "Move a light into or out of darkness")
                    .withFields(List.of(
                            Effects.field("effect", "Light", with(game, "light"), game),
                            Effects.field("darkness", "In (none for out of it)", with(game, "darkness"), game)));
        }
    }

    /** Disrupts an open spell or a long cast, or else the spell that the character last sustained. */
    record DisruptSpell(String character) implements EffectRuling {
        @Override
        public void require(Game game) {
            Acts.noWindow(game);
            Require.that(
                    game.scene().openBy(character).isPresent()
                            || sustained(game).isPresent(),
                    "not-now",
                    game.member(character).name() + " is neither casting nor sustaining a spell.");
        }

        @Override
        public void play(Play<Game> play) {
            if (play.game().scene().openBy(character).isPresent()) {
                OpenSpells.lose(play, character, Deed.DISRUPTED);
            } else {
                Effect effect = sustained(play.game()).orElseThrow();
                Deed.DISRUPTED.tell(play, character, effect.shownName());
                Effects.end(play, effect);
            }
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            return Choice.of(this, "Disrupt a spell").withFields(List.of(Fields.character(game)));
        }

        private Optional<Effect> sustained(Game game) {
            return game.scene()
                    .effectsBy(character)
                    .filter(effect -> effect.magic().lasting().sustained())
                    .max(Comparator.comparingLong(effect -> effect.term().renewed()));
        }
    }
}
