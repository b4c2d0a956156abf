package dev.ritualist.systems.secondedition.game;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.rules.world.WorldEvent;
import dev.ritualist.systems.secondedition.check.Ailment;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.spell.Form;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Hit Points and conditions. */
public final class Health {
    private Health() {}

    /** Those on the sheet, and those that effects give. */
    public static List<String> conditions(Game game, Creature who) {
        Set<String> names = new LinkedHashSet<>();
        for (Condition held : who.conditions()) {
            names.add(held.name());
        }
        for (Effect effect : game.scene().effects()) {
            if (effect.targets().contains(who.id())) {
                names.addAll(effect.magic().conditions());
            }
        }
        return names.isEmpty() ? List.of() : List.copyOf(names);
    }

    /** A condition's highest value, which is 1 for one without a value, or else 0. */
    public static int value(Game game, Creature who, String kind) {
        int highest = 0;
        for (String name : conditions(game, who)) {
            highest = Math.max(highest, Ailment.valueIn(name, kind));
        }
        return highest;
    }

    public static boolean is(Game game, Creature who, String kind) {
        return value(game, who, kind) > 0;
    }

    public static boolean isDown(Game game, Creature who) {
        return who.hp().current() == 0 || is(game, who, "unconscious") || is(game, who, Ailment.DEAD);
    }

    public static boolean canAct(Game game, Creature who) {
        return !isDown(game, who) && !is(game, who, "paralyzed");
    }

    /** Whether they are still in the game, and can act. */
    public static boolean isActive(Game game, String id) {
        return game.party().containsKey(id) && canAct(game, game.member(id));
    }

    /** What slowed leaves of a turn's actions. */
    public static int actions(Game game, Creature who, int usual) {
        return Math.max(0, usual - value(game, who, "slowed"));
    }

    public static Optional<Form> battleForm(Game game, Creature who) {
        for (Effect effect : game.scene().effects()) {
            Form form = effect.magic().form();
            if (form != null && form.battle() && effect.targets().contains(who.id())) {
                return Optional.of(form);
            }
        }
        return Optional.empty();
    }

    public static boolean canSpeak(Game game, Creature who) {
        return canAct(game, who)
                && !is(game, who, "silenced")
                && battleForm(game, who).isEmpty();
    }

    /** With the maximum that drained leaves. */
    public static Pool hp(Game game, Creature who) {
        return new Pool(
                who.hp().current(), Math.max(0, who.hp().max() - drain(who, value(game, who, Ailment.DRAINED))));
    }

    public static void damage(Play<Game> play, String id, int amount, @Nullable String type) {
        Creature who = play.game().member(id);
        int resisted = Math.min(amount, type == null ? 0 : who.resistances().getOrDefault(type, 0));
        play.happen(new News.HpChanged(id, resisted - amount, resisted, type));
        lose(play, who, amount - resisted);
    }

    public static void heal(Play<Game> play, String id, int amount) {
        Creature who = play.game().member(id);
        int healed = hp(play.game(), who).regain(amount).current();
        if (healed > who.hp().current()) {
            play.happen(new News.HpChanged(id, healed - who.hp().current(), 0, null));
            play.happen(new Ledger.HpSet(id, new Pool(healed, who.hp().max())));
        }
    }

    /** A higher value replaces a lower one of the same cause that lasts no longer. */
    public static void afflict(Play<Game> play, String id, Condition gained) {
        Creature who = play.game().member(id);
        Ailment ailment = Ailment.of(gained.name());
        int drained = value(play.game(), who, Ailment.DRAINED);
        List<Condition> kept = who.conditions().stream()
                .filter(held -> {
                    Ailment old = Ailment.of(held.name());
                    return !old.kind().equals(ailment.kind())
                            || !old.cause().equals(ailment.cause())
                            || old.value() >= ailment.value()
                            || held.outlasts(gained);
                })
                .toList();
        play.happen(new Ledger.ConditionsSet(id, kept));
        play.happen(new WorldEvent.ConditionGained<>(id, gained, play.game().clock()));
        if (ailment.kind().equals(Ailment.DRAINED) && ailment.value() > drained) {
            lose(play, who, drain(who, ailment.value() - drained));
        }
    }

    /** Lowers the value of these conditions, and ends those that reach 0. */
    public static void ease(Play<Game> play, String id, Predicate<Ailment> eased, long steps) {
        for (Condition held : play.game().member(id).conditions()) {
            Ailment ailment = Ailment.of(held.name());
            if (steps <= 0 || !eased.test(ailment)) {
                continue;
            }
            if (ailment.value() <= steps) {
                play.happen(new WorldEvent.ConditionEnded<>(id, held.name()));
            } else {
                String name = new Ailment(ailment.kind(), (int) (ailment.value() - steps), ailment.cause()).name();
                List<Condition> others = Copy.without(play.game().member(id).conditions(), held);
                play.happen(new Ledger.ConditionsSet(id, new Condition(name, held.until()).addedTo(others)));
                Deed.EASED.tell(play, id, name);
            }
        }
    }

    private static int drain(Creature who, int value) {
        return value * Math.max(1, who.level());
    }

    private static void lose(Play<Game> play, Creature who, int points) {
        Pool left = who.hp().lose(points);
        play.happen(new Ledger.HpSet(who.id(), left));
        if (left.current() == 0 && who.hp().current() > 0) {
            Deed.FELL.tell(play, who.id());
        }
    }
}
