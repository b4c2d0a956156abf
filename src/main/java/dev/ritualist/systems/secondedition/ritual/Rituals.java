package dev.ritualist.systems.secondedition.ritual;

import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.Outcome;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Share;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Ailment;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.check.Tradition;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Ceremony;
import dev.ritualist.systems.secondedition.game.Circle;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Effects;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Health;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.game.Magic;
import dev.ritualist.systems.secondedition.game.News;
import dev.ritualist.systems.secondedition.game.Rite;
import dev.ritualist.systems.secondedition.game.Tally;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.spell.Ritual;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What holds for a ritual under way. */
public final class Rituals {
    private Rituals() {}

    public static Ceremony current(Game game) {
        return Require.found(game.underWay(), "no-ritual", "No ritual is under way.");
    }

    static Ceremony in(Game game, Ceremony.Phase phase) {
        Ceremony ceremony = current(game);
        Require.that(
                ceremony.phase() == phase,
                "wrong-phase",
                switch (ceremony.phase()) {
                    case DAYS -> "The ritual has more days to go.";
                    case SECONDARY -> "The secondary checks come first.";
                    case PRIMARY -> "Only the primary check is left.";
                    case RULING, ENDED -> "The GM must first say whether the ritual goes on.";
                });
        return ceremony;
    }

    static Creature caster(Game game, String id) {
        Creature who = Acts.able(game, id);
        Require.that(current(game).casters().contains(id), "no-access", who.name() + " is not in this ritual.");
        return who;
    }

    static void requirePrimary(Game game, String id) {
        caster(game, id);
        Require.that(current(game).rite().primary().equals(id), "no-access", "That is for the primary caster.");
    }

    /** Changes how it is going. A new phase or day is a new window. */
    public static void change(Play<Game> play, UnaryOperator<Circle> change) {
        Ceremony before = current(play.game());
        Ceremony after = new Ceremony(before.rite(), change.apply(before.circle()));
        play.happen(new Ledger.CircleSet(after.circle()));
        if (after.phase() != before.phase()
                || after.circle().day() != before.circle().day()) {
            play.openWindow();
        }
    }

    public static void noticeMissedDay(Play<Game> play) {
        long now = play.game().clock();
        play.game()
                .underWay()
                .filter(ceremony -> ceremony.phase() == Ceremony.Phase.DAYS
                        && now - ceremony.circle().workedAt() >= GameTime.DAY)
                .ifPresent(ceremony -> trouble(play, new Circle.Trouble(null, false)));
    }

    public static void noticeLostCaster(Play<Game> play) {
        Game game = play.game();
        game.underWay()
                .filter(ceremony -> ceremony.phase() != Ceremony.Phase.RULING)
                .flatMap(ceremony -> ceremony.casters().stream()
                        .filter(id -> isLost(game, id))
                        .findFirst())
                .ifPresent(id -> trouble(play, new Circle.Trouble(game.name(id), true)));
    }

    static boolean isLost(Game game, String id) {
        return !game.isCharacter(id)
                || !Health.canSpeak(game, game.member(id))
                || Health.is(game, game.member(id), Ailment.RESTRAINED);
    }

    static void trouble(Play<Game> play, Circle.Trouble trouble) {
        change(play, circle -> circle.troubled(trouble));
        Deed.TROUBLED.tell(play, null, trouble.words());
    }

    /** Pays the cost, which is spent whatever comes of the primary check, and ends the ritual. */
    public static void conclude(Play<Game> play, Outcome degree) {
        Game game = play.game();
        Rite rite = current(game).rite();
        Map<String, Share> paid = Costs.collected(game).given();
        paid.forEach((id, share) -> {
            play.happen(new Ledger.MoneySet(id, game.member(id).money() - share.credits()));
            Deed.PAID.tell(play, id, Words.list(share.words(game.edition().coin())));
        });
        Ritual ritual = rite.ritual();
        int dc = saveDc(game, rite);
        end(play, new Circle.Ending(degree, dc, game.clock(), paid));
        Checks.effect(rite, degree).ifPresent(text -> Deed.NOTED.tell(play, null, ritual.name(), text));
        Long lasts = ritual.lastsSeconds();
        if (degree.passed() && lasts != null && lasts > 0) {
            Effects.begin(play, Magic.ranked(ritual.name(), rite.rank(), dc, lasts), List.of(), true);
            Deed.EFFECT_BEGAN.tell(play, null, ritual.name(), " (" + GameTime.words(lasts) + ")");
        }
    }

    static void end(Play<Game> play, Circle.Ending ending) {
        Ritual ritual = current(play.game()).rite().ritual();
        change(play, circle -> circle.ended(ending));
        play.happen(new Ledger.WaiversSet(ritual.id(), List.of()));
        play.happen(new News.RitualEnded(ritual.name(), ending.degree()));
    }

    /** The primary caster's spell DC in the ritual's tradition, or else 12 + level + best mental modifier. */
    private static int saveDc(Game game, Rite rite) {
        Creature primary = game.member(rite.primary());
        return primary.casting().stream()
                .filter(source -> Tradition.of(rite.skill()).equals(Optional.of(source.tradition())))
                .mapToInt(source -> Tally.spellDc(game, primary, source))
                .max()
                .orElse(12 + primary.level() + primary.attributes().bestMental());
    }
}
