package dev.ritualist.systems.secondedition.gm;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.secondedition.casting.OpenSpells;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effect;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.OpenSpell;
import dev.ritualist.systems.secondedition.game.Reaction;
import dev.ritualist.systems.secondedition.game.Whereabouts;
import dev.ritualist.systems.secondedition.points.Abilities;
import dev.ritualist.systems.secondedition.reaction.Pass;
import dev.ritualist.systems.secondedition.sheet.CasterClass;
import dev.ritualist.systems.secondedition.sheet.Creature;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The GM's word on a distance that a rule turns on. */
public sealed interface Placing extends Move {
    /** Whether an ally is within 5 feet of an open spell, as they are until the GM says otherwise. */
    record PlaceAlly(String caster, String ally, boolean inReach) implements Placing {
        static Optional<PlaceAlly> suggested(Game game) {
            return game.scene().open().entrySet().stream()
                    .filter(open -> !open.getValue().isLong())
                    .flatMap(open -> Stream.concat(open.getValue().aiders().stream(), game.characterIds().stream())
                            .map(ally -> new PlaceAlly(
                                    open.getKey(), ally, open.getValue().apart().contains(ally))))
                    .filter(tool -> tool.isLegal(game))
                    .findFirst();
        }

        @Override
        public void require(Game game) {
            OpenSpells.existing(game, caster);
            Acts.character(game, ally);
            Require.that(!ally.equals(caster), "bad-target", "A caster is always in reach of their own spell.");
        }

        @Override
        public void play(Play<Game> play) {
            OpenSpell open = OpenSpells.existing(play.game(), caster);
            List<String> others = Copy.without(open.apart(), ally);
            play.happen(new Ledger.OpenSpellSet(caster, open.withApart(inReach ? others : Copy.with(others, ally))));
            Deed.PLACED_ALLY.tell(
                    play,
                    ally,
                    inReach ? "in" : "out of",
                    play.game().name(caster),
                    open.cast().shownName());
            Reaction window = play.game().scene().reaction();
            if (!inReach
                    && window != null
                    && window.kind() == Reaction.Kind.AID
                    && window.caster().equals(caster)
                    && window.awaited().contains(ally)) {
                new Pass(ally).play(play);
            }
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            List<String> casters = game.characterIds().stream()
                    .filter(game.scene().open()::containsKey)
                    .toList();
            return Choice.of(this, "Say who is in reach of a spell")
                    .withFields(Fields.useful(
                            Fields.one("caster", "Whose spell", casters.size() > 1 ? casters : List.of(), game::name),
                            Fields.one(
                                    "ally",
                                    "Ally",
                                    casters.size() > 1
                                            ? game.characterIds()
                                            : Copy.without(game.characterIds(), caster),
                                    game::name),
                            Field.of("inReach", "Within 5 feet of it", Field.Kind.TOGGLE)));
        }
    }

    /** Channel Bond needs the bonded item or familiar in reach, and School Efficiency within 30 feet. */
    record PlaceBond(String character, Whereabouts.Bond distance) implements Placing {
        static List<String> wizards(Game game) {
            return game.characters().stream()
                    .filter(who -> Abilities.isOf(game, who, CasterClass.WIZARD))
                    .map(Creature::id)
                    .toList();
        }

        @Override
        public void require(Game game) {
            Abilities.require(game, Acts.character(game, character), CasterClass.WIZARD);
        }

        @Override
        public void play(Play<Game> play) {
            play.happen(new Ledger.WhereaboutsSet(
                    character,
                    new Whereabouts(
                            distance,
                            play.game().scene().whereaboutsOf(character).offSite())));
            Deed.PLACED_BOND.tell(play, character, distance.words());
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            return Choice.of(this, "Move a bonded item or familiar")
                    .withFields(List.of(
                            Fields.one("character", "Wizard", wizards(game), game::name),
                            Fields.one(
                                    "distance",
                                    "It is",
                                    List.of(Whereabouts.Bond.values()),
                                    each -> Words.title(each.words()))));
        }
    }

    /** Says which darkness a light is in, if any. Mere contact counteracts neither. */
    record PlaceLight(int effect, @Nullable Integer darkness) implements Placing {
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
            Effect placed = play.game().scene().existing(effect).in(darkness);
            play.happen(new Ledger.EffectSet(placed));
            (Effects.isDark(play.game(), placed) ? Deed.DARKENED : Deed.SHONE).tell(play, null, placed.shownName());
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            return Choice.of(this, "Move a light into or out of darkness")
                    .withFields(List.of(
                            Effects.field("effect", "Light", with(game, "light"), game, sight),
                            Effects.optional(
                                    "darkness",
                                    "It is in",
                                    "No magical darkness",
                                    with(game, "darkness"),
                                    game,
                                    sight)));
        }
    }
}
