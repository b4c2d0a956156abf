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
import dev.ritualist.systems.secondedition.effect.EffectMove;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Magic;
import dev.ritualist.systems.secondedition.game.Move;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The GM's say over what lasts. */
public sealed interface EffectRuling extends Move {
    /** An effect that is not a spell has a rank of half its level, and its level's standard DC. */
    record AddEffect(
            String name, @OrEmpty int level, @Nullable Long seconds) implements EffectRuling {
        @Override
        public void require(Game game) {
            requireNew(game, name, seconds);
            Require.within(level, 0, Levels.HIGHEST, "The level");
        }

        @Override
        public void play(Play<Game> play) {
            begin(play, Magic.ranked(name.strip(), Math.max(1, Levels.half(level)), Levels.standardDc(level), seconds));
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
                            Effects.field("effect", "Effect", game.scene().effects(), game, sight)));
        }
    }

    /** A torch or a lamp, which any magical darkness puts out. */
    record AddLight(String name, @Nullable Long seconds) implements EffectRuling {
        @Override
        public void require(Game game) {
            requireNew(game, name, seconds);
        }

        @Override
        public void play(Play<Game> play) {
            begin(play, Magic.mundaneLight(name.strip(), seconds));
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            return Choice.of(this, "Add a mundane light")
                    .withFields(List.of(
                            Field.of("name", "Light", Field.Kind.TEXT), Fields.duration("For (0 is until ended)")));
        }
    }

    /** Ends a spell that is disrupted as it is sustained, or a form that has no room to grow. */
    record DisruptEffect(int effect) implements EffectRuling, EffectMove {
        @Override
        public boolean suits(Game game, Effect each) {
            return each.magic().lasting().sustained() || each.has("polymorph");
        }

        @Override
        public String otherwise() {
            return "Only a sustained spell or a polymorph can be disrupted once it is in effect.";
        }

        @Override
        public void require(Game game) {
            Acts.noWindow(game);
            chosen(game);
        }

        @Override
        public void play(Play<Game> play) {
            Effect chosen = chosen(play.game());
            Deed.DISRUPTED.tell(play, chosen.caster(), chosen.shownName());
            Effects.end(play, chosen);
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            return Choice.of(this, "Disrupt a Sustain or a form")
                    .withDetail(Effects.words(game, chosen(game).identified()))
                    .withStakes("The spell ends at once.")
                    .withFields(alternatives(game, sight));
        }
    }

    /** Disrupts an open spell, a long cast or a Ritual of Invocation. */
    record DisruptSpell(String character) implements EffectRuling {
        @Override
        public void require(Game game) {
            Acts.noWindow(game);
            OpenSpells.existing(game, character);
        }

        @Override
        public void play(Play<Game> play) {
            OpenSpells.lose(play, character, Deed.DISRUPTED);
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            return Choice.of(this, "Disrupt a cast")
                    .withStakes("What has gone into it is lost.")
                    .withFields(List.of(Fields.one(
                            "character", "Caster", game.scene().open().keySet(), game::name)));
        }
    }

    private static void requireNew(Game game, String name, @Nullable Long seconds) {
        Require.text(name, 200, "An effect's name");
        Refusal.enforce(Expiry.check(seconds));
        Effects.requireRoom(game);
    }

    private static void begin(Play<Game> play, Magic magic) {
        Effect effect = Effects.begin(play, magic, List.of(), true);
        Deed.EFFECT_BEGAN.tell(
                play,
                null,
                effect.shownName(),
                Expiry.words(effect.term().until(), play.game().clock()));
    }
}
