package dev.ritualist.systems.secondedition.points;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Pool;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.systems.secondedition.check.Ailment;
import dev.ritualist.systems.secondedition.check.Levels;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Question;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Spent;
import java.util.List;
import java.util.Optional;

/** The toll of casting a great deal in an hour. */
public final class Fatigue {
    private static final int RANKS_PER_LEVEL = 5;

    private Fatigue() {}

    /** The ranks cast in the last hour, against the number that brings a save, where that is tracked. */
    public static Optional<Pool> strain(Game game, Creature who) {
        return game.rules().castingFatigue() && !Reserves.of(game, who).isEmpty()
                ? Optional.of(new Pool(
                        recent(game, who).stream()
                                .mapToInt(Spent.Strain::levels)
                                .sum(),
                        RANKS_PER_LEVEL * who.level()))
                : Optional.empty();
    }

    /** Any cast at all breaks the quiet that eases stupefied. */
    public static void beginCasting(Play<Game> play, String id) {
        long now = play.game().clock();
        if (isStupefied(play.game().member(id))) {
            Acts.spent(play, id, spent -> spent.withStrain(spent.strain(), now));
        }
    }

    /** Counts a completed cast, outside encounters. */
    public static void count(Play<Game> play, Cast cast) {
        Game game = play.game();
        String id = cast.caster();
        if (game.inEncounter() || strain(game, game.member(id)).isEmpty()) {
            return;
        }
        Spent.Strain added =
                new Spent.Strain(game.clock(), cast.rank() * (cast.spell().has("strenuous") ? 2 : 1));
        Acts.spent(play, id, spent -> spent.withStrain(Copy.with(recent(game, game.member(id)), added), game.clock()));
        Pool strain = strain(play.game(), play.game().member(id)).orElseThrow();
        Question question = Question.of(Question.Kind.FATIGUE, id, null);
        if (strain.current() >= strain.max() && !question.isOpen(game)) {
            Deed.WEARY.tell(play, id, strain.current());
            question.ask(play);
        }
    }

    public static void save(Play<Game> play, String id) {
        Game game = play.game();
        Creature who = game.member(id);
        if (Deed.SAVED
                .check(play, Tally.attempt(game, who, "fortitude", Levels.standardDc(who.level())), "fatigue")
                .passed()) {
            return;
        }
        Ailment stupor = new Ailment(
                Ailment.STUPEFIED,
                Math.min(99, Health.value(game, who, Ailment.STUPEFIED) + 1),
                Ailment.CASTING_FATIGUE);
        Health.afflict(
                play,
                id,
                new Condition(Health.is(game, who, Ailment.FATIGUED) ? stupor.name() : Ailment.FATIGUED, null));
        beginCasting(play, id);
    }

    static void ease(Play<Game> play, String id) {
        Creature who = play.game().member(id);
        long quiet = (play.game().clock() - who.spent().quietSince()) / Acts.TEN_MINUTES;
        boolean casting = play.game()
                .scene()
                .openBy(id)
                .filter(open -> open.isLong() && open.invocation() == null)
                .isPresent();
        if (casting) {
            beginCasting(play, id);
        } else if (quiet > 0 && isStupefied(who)) {
            Health.ease(play, id, ailment -> ailment.cause().equals(Ailment.CASTING_FATIGUE), quiet);
            Acts.spent(
                    play, id, spent -> spent.withStrain(spent.strain(), spent.quietSince() + quiet * Acts.TEN_MINUTES));
        }
    }

    private static boolean isStupefied(Creature who) {
        return who.conditions().stream().anyMatch(held -> held.name().endsWith(Ailment.CASTING_FATIGUE));
    }

    private static List<Spent.Strain> recent(Game game, Creature who) {
        return who.spent().strain().stream()
                .filter(cast -> game.clock() - cast.at() < GameTime.HOUR)
                .toList();
    }
}
