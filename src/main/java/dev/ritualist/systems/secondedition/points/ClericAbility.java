package dev.ritualist.systems.secondedition.points;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.GameTime;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.game.Question;
import dev.ritualist.systems.secondedition.game.Quoted;
import dev.ritualist.systems.secondedition.sheet.CasterClass;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;
import dev.ritualist.systems.secondedition.sheet.Spent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How a cleric regains points. */
public sealed interface ClericAbility extends Move {
    int LEAST_FAITHFUL = 10;

    /** Gives points to the font, as many as were asked for it, and the rest to the personal reserve. */
    static void share(Play<Game> play, String id, int points, int font) {
        Reserves.gain(play, id, Reserves.FONT, Math.min(points, font));
        Reserves.gain(play, id, Reserves.PERSONAL, Math.max(0, points - font));
    }

    /** The points that the personal reserve has no room for. */
    static int spare(Game game, Creature who, int points) {
        return Math.max(0, points - Reserves.room(game, who, Reserves.PERSONAL));
    }

    private static Field fontField(int most) {
        return Field.of("font", "Of those points, to the font", Field.Kind.NUMBER, 0, most);
    }

    /** Ten minutes for 1 point, and 1 for each being led in it, up to the Charisma modifier. */
    record Pray(
            String actor, @OrEmpty int followers, @OrEmpty int font) implements ClericAbility, Quoted {
        public static Pray suggested(Game game, Creature who) {
            int followers = game.characters().size() - 1;
            return new Pray(who.id(), followers, spare(game, who, new Pray(who.id(), followers, 0).points(game)));
        }

        @Override
        public void require(Game game) {
            Abilities.require(game, Acts.mayExplore(game, actor), CasterClass.CLERIC);
            Require.within(followers, 0, 100_000, "The number of followers");
            Require.within(font, 0, points(game), "The font's share");
        }

        @Override
        public void play(Play<Game> play) {
            Deed.PRAYED.tell(play, actor);
            Acts.explore(play, actor, Acts.TEN_MINUTES);
            share(play, actor, points(play.game()), font);
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            int most = 1 + Math.max(0, game.member(actor).attributes().charisma());
            return Choice.of(this, label(game))
                    .withDetail("10 minutes for " + Words.count(points(game), "point"))
                    .withFields(List.of(
                            Field.of("followers", "Beings led in prayer", Field.Kind.NUMBER, 0, 100_000),
                            fontField(most)));
        }

        private int points(Game game) {
            return 1
                    + Math.max(
                            0,
                            Math.min(followers, game.member(actor).attributes().charisma()));
        }
    }

    /** Asks the GM to reward a deed with the cleric's highest rank in points. */
    record HolyDeed(String actor, @OrEmpty int font) implements ClericAbility {
        @Override
        public void require(Game game) {
            Creature who = Acts.able(game, actor);
            Abilities.require(game, who, CasterClass.CLERIC, Feat.HOLY_DEED);
            Abilities.requireReady(game, who, Abilities.Limited.HOLY_DEED);
            Require.within(font, 0, who.highestRank(), "The font's share");
        }

        @Override
        public Optional<Refusal> check(Game game) {
            return ClericAbility.super.check(game).or(() -> unasked(game, Question.Kind.HOLY_DEED, actor));
        }

        @Override
        public void play(Play<Game> play) {
            Deed.ASKED.tell(play, actor, "a Holy Deed's reward");
            new Question(0, Question.Kind.HOLY_DEED, actor, font, null, null).ask(play);
        }

        public void grant(Play<Game> play) {
            Abilities.use(play, actor, Abilities.Limited.HOLY_DEED);
            share(play, actor, play.game().member(actor).highestRank(), font);
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            int points = game.member(actor).highestRank();
            return Choice.of(this, label(game))
                    .withDetail(Words.count(points, "point") + ", if the GM agrees")
                    .withFields(List.of(fontField(points)));
        }
    }

    /** Asks the GM for a service, which fills both reserves and gives more points for use on the site. */
    record LeadService(String actor, int faithful, String congregation, boolean temporarySite)
            implements ClericAbility {
        @Override
        public void require(Game game) {
            Creature who = Acts.mayExplore(game, actor);
            Abilities.require(game, who, CasterClass.CLERIC, Feat.LEAD_SERVICE);
            Abilities.requireReady(game, who, Abilities.Limited.LEAD_SERVICE);
            Require.within(faithful, LEAST_FAITHFUL, 100_000, "The number of faithful");
            Require.text(congregation, 60, "The congregation's name");
            Require.that(
                    game.characters().stream()
                            .noneMatch(cleric -> cleric.spent().abilities().containsKey(served())),
                    "not-ready",
                    "Those faithful count again only after they rest.");
        }

        @Override
        public Optional<Refusal> check(Game game) {
            return ClericAbility.super.check(game).or(() -> unasked(game, Question.Kind.LEAD_SERVICE, actor));
        }

        @Override
        public void play(Play<Game> play) {
            Deed.ASKED.tell(play, actor, "a place to lead a service");
            new Question(
                            0,
                            Question.Kind.LEAD_SERVICE,
                            actor,
                            0,
                            new Question.Service(congregation.strip(), faithful, temporarySite),
                            null)
                    .ask(play);
        }

        public void grant(Play<Game> play) {
            Abilities.use(play, actor, Abilities.Limited.LEAD_SERVICE);
            Acts.spent(play, actor, spent -> spent.resting(served(), Spent.NIGHTLY));
            Acts.explore(play, actor, 30 * GameTime.MINUTE + (temporarySite ? GameTime.DAY : 0));
            Stream.of(Reserves.FONT, Reserves.PERSONAL)
                    .forEach(reserve -> Reserves.gain(play, actor, reserve, Integer.MAX_VALUE));
            new VisitSite(actor, true).play(play);
        }

        @Override
        public Choice offer(Game game, Sight sight) {
            return Choice.of(this, label(game))
                    .withDetail("30 minutes fills both reserves, if the GM agrees")
                    .withFields(List.of(
                            Field.of("congregation", "The congregation", Field.Kind.TEXT),
                            Field.of("faithful", "How many faithful", Field.Kind.NUMBER, LEAST_FAITHFUL, 100_000),
                            Field.of("temporarySite", "Spend a day on a temporary site", Field.Kind.TOGGLE)));
        }

        private String served() {
            return "service for " + Words.id(congregation);
        }
    }

    private static Optional<Refusal> unasked(Game game, Question.Kind kind, String id) {
        return Refusal.unless(!Question.of(kind, id, null).isOpen(game), "busy", () -> "The GM has yet to answer.");
    }
}
