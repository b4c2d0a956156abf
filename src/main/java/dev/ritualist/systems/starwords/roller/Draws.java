package dev.ritualist.systems.starwords.roller;

import static java.util.Objects.requireNonNull;

import dev.ritualist.dice.Roll;
import dev.ritualist.rules.Field;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.world.Fields;
import dev.ritualist.systems.starwords.game.Draw;
import dev.ritualist.systems.starwords.game.Game;
import dev.ritualist.systems.starwords.sheet.Spell;
import dev.ritualist.systems.starwords.words.Source;
import dev.ritualist.systems.starwords.words.WordTable;
import java.util.List;

/** The spell roller. It rolls on by itself until the spell is whole, or a 10 leaves the source to the player. */
final class Draws {
    private Draws() {}

    static void rollSource(Play<Game> play) {
        Draw draw = requireNonNull(play.game().draw());
        while (true) {
            Roll roll = play.roll(draw.actor(), Source.DIE, "a source");
            if (roll.total() > Source.STARS.size()) {
                play.happen(new RollerEvent.SourceRolled(draw.actor(), roll, "Any sun or moon."));
                play.openWindow();
                return;
            }
            Source star = Source.STARS.get(roll.total() - 1);
            boolean repeat = draw.hasUsed(star);
            play.happen(new RollerEvent.SourceRolled(
                    draw.actor(),
                    roll,
                    play.game().table(star).name() + (repeat ? " again, so it is rolled anew." : ".")));
            if (!repeat) {
                rollWord(play, star);
                return;
            }
        }
    }

    static void rollWord(Play<Game> play, Source source) {
        Draw draw = requireNonNull(play.game().draw());
        WordTable table = play.game().table(source);
        Roll roll = play.roll(draw.actor(), source.die(), "a word of " + table.name());
        String word = (draw.words().isEmpty() ? table.a() : table.b()).get(roll.total() - 1);
        Draw next = draw.with(new Draw.Word(source, word));
        play.happen(new RollerEvent.WordRolled(next, table.name(), roll));
        if (next.isOpen()) {
            rollSource(play);
        } else {
            Spell spell = Spell.named(next.words().get(0).word() + " " + word);
            play.happen(new RollerEvent.SpellWritten(
                    draw.actor(), spell.beside(play.game().member(draw.actor()).spells())));
        }
    }

    static Field sources(Game game, String name, String label, List<Source> sources) {
        return Fields.one(name, label, sources, source -> title(game, source));
    }

    /** Such as "The Widow, a moon". */
    static String title(Game game, Source source) {
        return game.table(source).name() + ", a " + source.kind();
    }
}
