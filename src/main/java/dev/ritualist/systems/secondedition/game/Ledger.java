package dev.ritualist.systems.secondedition.game;

import static java.util.Objects.requireNonNull;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Event;
import dev.ritualist.rules.Line;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.Reader;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.systems.secondedition.game.Scene.Mystery;
import dev.ritualist.systems.secondedition.game.Scene.Resisted;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Item;
import dev.ritualist.systems.secondedition.sheet.Spent;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes of state, each with its resulting value. What brought them about is told by the {@link News}. */
public sealed interface Ledger extends Event<Game> {
    @Override
    default Line tell(Reader reader) {
        return Line.NONE;
    }

    record CreatureSet(Creature creature) implements Ledger {
        @Override
        public Game evolve(Game game) {
            return game.with(creature);
        }
    }

    record CreatureGone(String who) implements Ledger {
        @Override
        public Game evolve(Game game) {
            return game.without(who);
        }
    }

    record HpSet(String who, Pool hp) implements Ledger {
        @Override
        public Game evolve(Game game) {
            return game.with(game.member(who).withHp(hp));
        }
    }

    record MoneySet(String who, long money) implements Ledger {
        @Override
        public Game evolve(Game game) {
            return game.with(game.member(who).withMoney(money));
        }
    }

    record SpentSet(String who, Spent spent) implements Ledger {
        @Override
        public Game evolve(Game game) {
            return game.with(game.member(who).withSpent(spent));
        }
    }

    record ItemsSet(String who, List<Item> items) implements Ledger {
        @Override
        public Game evolve(Game game) {
            return game.with(game.member(who).withItems(items));
        }
    }

    record ConditionsSet(String who, List<Condition> conditions) implements Ledger {
        @Override
        public Game evolve(Game game) {
            return game.withConditions(who, conditions);
        }
    }

    record EncounterSet(@Nullable Encounter encounter) implements Ledger {
        @Override
        public Game evolve(Game game) {
            return game.with(game.scene().withEncounter(encounter));
        }
    }

    record EffectSet(Effect effect) implements Ledger {
        @Override
        public Game evolve(Game game) {
            Stream<Effect> others = game.scene().effects().stream().filter(other -> other.id() != effect.id());
            return game.with(game.scene()
                    .withEffects(Stream.concat(others, Stream.of(effect))
                            .sorted(Comparator.comparingInt(Effect::id))
                            .toList()));
        }
    }

    record EffectGone(int effect) implements Ledger {
        @Override
        public Game evolve(Game game) {
            return game.with(game.scene()
                    .withEffects(
                            Copy.without(game.scene().effects(), game.scene().existing(effect))));
        }
    }

    record OpenSpellSet(String who, @Nullable OpenSpell spell) implements Ledger {
        @Override
        public Game evolve(Game game) {
            Map<String, OpenSpell> open = game.scene().open();
            return game.with(
                    game.scene().withOpen(spell == null ? Copy.without(open, who) : Copy.with(open, who, spell)));
        }
    }

    record PoiseSet(String who, Poise poise) implements Ledger {
        @Override
        public Game evolve(Game game) {
            return game.with(game.scene().withPoise(Copy.with(game.scene().poise(), who, poise)));
        }
    }

    record WhereaboutsSet(String who, Whereabouts whereabouts) implements Ledger {
        @Override
        public Game evolve(Game game) {
            return game.with(game.scene().withWhereabouts(Copy.with(game.scene().whereabouts(), who, whereabouts)));
        }
    }

    record ExtraSet(String who, Extra extra) implements Ledger {
        @Override
        public Game evolve(Game game) {
            return game.with(game.scene().withExtras(Copy.with(game.scene().extras(), who, extra)));
        }
    }

    record ReactionSet(@Nullable Reaction reaction) implements Ledger {
        @Override
        public Game evolve(Game game) {
            return game.with(game.scene().withReaction(reaction));
        }
    }

    record QuestionsSet(List<Question> questions) implements Ledger {
        @Override
        public Game evolve(Game game) {
            return game.with(game.scene().withQuestions(questions));
        }
    }

    record ResistedSet(List<Resisted> resisted) implements Ledger {
        @Override
        public Game evolve(Game game) {
            return game.with(game.scene().withResisted(resisted));
        }
    }

    record MysterySet(@Nullable Mystery mystery) implements Ledger {
        @Override
        public Game evolve(Game game) {
            return game.with(game.scene().withMystery(mystery));
        }
    }

    record CircleSet(Circle circle) implements Ledger {
        @Override
        public Game evolve(Game game) {
            return game.with(new Ceremony(requireNonNull(game.ceremony()).rite(), circle));
        }
    }

    record WaiversSet(String ritual, List<Waiver> waivers) implements Ledger {
        @Override
        public Game evolve(Game game) {
            return game.withWaived(Copy.with(game.waived(), ritual, waivers));
        }
    }
}
