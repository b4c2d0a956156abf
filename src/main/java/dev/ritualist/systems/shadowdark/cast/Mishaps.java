package dev.ritualist.systems.shadowdark.cast;

import dev.ritualist.dice.Dice;
import dev.ritualist.dice.Roll;
import dev.ritualist.rules.Play;
import dev.ritualist.systems.shadowdark.game.Game;
import dev.ritualist.systems.shadowdark.game.MishapTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A wizard's mishap. Ritualist deals the caster's own damage, and the GM makes the rest of it happen. */
final class Mishaps {
    private static final Pattern DAMAGE =
            Pattern.compile("(?i)\\byou(?: and [^.]{1,60})? take ([1-9]\\d?d(?:[2-9]|[1-9]\\d)) damage");

    private Mishaps() {}

    static void roll(Play<Game> play, String actor, MishapTable table) {
        List<String> entries = new ArrayList<>();
        int wanted = 1;
        while (entries.size() < wanted) {
            Roll roll = play.roll(actor, MishapTable.DIE, "a mishap");
            if (roll.total() < MishapTable.FIRST) {
                play.happen(new CastEvent.MishapRolled(
                        actor,
                        table,
                        roll,
                        wanted == 1 ? "Roll twice more, and suffer both." : "Roll that one again."));
                wanted = 2;
            } else {
                String entry = play.game().library().mishaps(table).get(roll.total() - MishapTable.FIRST);
                play.happen(new CastEvent.MishapRolled(actor, table, roll, entry));
                entries.add(entry);
            }
        }
        entries.stream().map(DAMAGE::matcher).filter(Matcher::find).forEach(found -> {
            Roll damage = play.roll(actor, Dice.parse(found.group(1).toLowerCase(Locale.ROOT)), "damage");
            play.happen(new CastEvent.NumberRolled(actor, "the mishap", "damage", damage, 0));
            Wounds.deal(play, actor, damage.total());
        });
    }
}
