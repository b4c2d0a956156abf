package dev.ritualist.systems.sf1e;

import dev.ritualist.rules.Reader;
import dev.ritualist.rules.Sheet;
import dev.ritualist.systems.sf1e.magic.Career;
import dev.ritualist.systems.sf1e.magic.Known;
import dev.ritualist.systems.sf1e.magic.Magic;
import dev.ritualist.systems.sf1e.spell.CastSpell;
import dev.ritualist.systems.sf1e.view.CasterPart;
import dev.ritualist.table.CharacterCommand;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lia as a caster, with whatever classes a test gives her. */
abstract class AmongCasters extends AtTheTable {
    static final List<Known> BOOK =
            spells("Detect Magic 0", "Magic Missile 1", "Identify 1", "Invisibility 2", "Explosive Blast 3");

    /** Each is a name and then a level, such as "Haste 3". */
    static List<Known> spells(String... listed) {
        return Stream.of(listed)
                .map(each -> new Known(each.substring(0, each.length() - 2), each.charAt(each.length() - 1) - '0'))
                .toList();
    }

    /** The score is that of every ability. */
    static void becomes(Player player, int score, Map<String, Career> classes) {
        player.sheet.magic =
                Magic.of(Magic.ABILITIES.stream().collect(Collectors.toMap(name -> name, name -> score)), classes);
        player.sheet.level = player.sheet.magic.classLevels();
    }

    static void becomes(Player player, String casting, int level, int score, List<Known> spells) {
        becomes(player, score, Map.of(casting, Career.of(level, spells, List.of())));
    }

    void casts(String spell, Integer level, Integer slot, int... faces) {
        table.dice.clear();
        table.dice.willShow(faces);
        table.send(lia.seat(), new CastSpell("lia", spell, level, slot, null));
    }

    void casts(String spell) {
        lia.sends(new CastSpell("lia", spell, null, null, null));
    }

    CastSpell.Cost cost(String spell, Integer level) {
        return (CastSpell.Cost) table.preview(lia.seat(), new CastSpell("lia", spell, level, null, null))
                .preview()
                .detail();
    }

    CasterPart caster() {
        return (CasterPart) ((List<?>) table.view(GM).get("caster/lia")).get(0);
    }

    List<Integer> slots(Function<CasterPart.Level, Integer> count) {
        return caster().levels().stream().skip(1).map(count).toList();
    }

    List<Known> book() {
        return lia.now().magic().classes().get(caster().castingClass().key()).spells();
    }

    void edit(Player player, UnaryOperator<Magic> change) {
        player.sheet.magic = change.apply(player.now().magic());
        player.sheet.credits = player.now().credits();
        Sheet<?> sheet = player.sheet.written();
        @SuppressWarnings("unchecked")
        Sheet<Object> edited = (Sheet<Object>) sheet;
        gm(new CharacterCommand.EditCharacter(edited));
    }

    int lastTotal() {
        List<Map<String, Object>> lines = table.lines(GM);
        return ((Reader.ShownRoll) lines.get(lines.size() - 1).get("roll")).total();
    }
}
