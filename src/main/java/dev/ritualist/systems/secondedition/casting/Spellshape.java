package dev.ritualist.systems.secondedition.casting;

import dev.ritualist.rules.Choice;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Sight;
import dev.ritualist.rules.Words;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.secondedition.check.Jargon;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Acts;
import dev.ritualist.systems.secondedition.game.Cast;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Move;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Changes the next spell, if casting it is the very next thing done. */
public record Spellshape(String actor, Feat feat) implements Move {
    private static final List<Feat> FEATS = List.of(Feat.REACH_SPELL, Feat.WIDEN_SPELL, Feat.CONCEAL_SPELL);
    private static final int REACH = 30;
    private static final Pattern FEET = Pattern.compile("(\\d{1,6}) (?:feet|foot|ft\\.?)");

    public static List<Feat> known(Creature who) {
        return FEATS.stream().filter(who::has).toList();
    }

    /** An extended touch counts from 0 feet. */
    static @Nullable String range(Cast cast) {
        String range = cast.version().range();
        if (range == null || cast.shape() != Feat.REACH_SPELL) {
            return range;
        }
        Matcher feet = FEET.matcher(range.equalsIgnoreCase("touch") ? "0 feet" : range.replace(",", ""));
        return feet.matches()
                ? Words.number(Integer.parseInt(feet.group(1)) + (long) REACH) + " feet"
                : range + ", plus 30 feet";
    }

    /** What the cast's spellshape does to it. */
    static Optional<String> words(Cast cast) {
        if (cast.shape() == Feat.REACH_SPELL) {
            return Optional.ofNullable(range(cast)).map(range -> "its range is " + range);
        }
        return Optional.ofNullable(cast.version().area())
                .filter(area -> cast.shape() == Feat.WIDEN_SPELL)
                .map(area -> "its " + area + " is widened");
    }

    @Override
    public void require(Game game) {
        Require.valid(FEATS.contains(feat), Jargon.title(feat) + " is not a spellshape feat.");
        Acts.feat(Acts.mayAct(game, actor, 1), feat);
    }

    @Override
    public void play(Play<Game> play) {
        Acts.spend(play, actor, 1);
        Acts.poise(play, actor, poise -> poise.after(feat, 0));
        Deed.SHAPED.tell(play, actor, Jargon.title(feat));
    }

    @Override
    public String label(Game game) {
        return Jargon.title(feat);
    }

    @Override
    public Choice offer(Game game, Sight sight) {
        List<Feat> known = known(game.member(actor));
        return Choice.of(this, known.size() > 1 ? "Spellshape" : label(game))
                .withDetail("1 action · cast next")
                .withFields(known.size() > 1 ? List.of(Fields.one("feat", "Feat", known, Jargon::title)) : List.of());
    }
}
