package dev.ritualist.systems.sf1e.game;

import dev.ritualist.rules.Share;
import dev.ritualist.rules.world.Condition;
import dev.ritualist.systems.sf1e.party.Harm;
import dev.ritualist.systems.sf1e.party.Wound;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a ritual has taken from one character.
 *
 * @param notes the script's free-text consequences of their misses
 */
public record Toll(
        Share paid,
        int resolve,
        int damage,
        List<String> conditions,
        List<String> notes,
        boolean dying,
        boolean massive) {

    public static Toll paying(Share paid, int resolve) {
        return new Toll(paid, resolve, 0, List.of(), List.of(), false, false);
    }

    public static Toll suffering(Wound wound, boolean dying) {
        Harm harm = wound.harm();
        List<String> conditions =
                harm.conditions().stream().map(Condition::name).toList();
        List<String> notes = Stream.ofNullable(harm.note()).toList();
        return new Toll(Share.NOTHING, 0, harm.damage(), conditions, notes, dying, dying && wound.isMassive());
    }

    public static Toll noting(String note) {
        return new Toll(Share.NOTHING, 0, 0, List.of(), List.of(note), false, false);
    }

    public Toll plus(Toll other) {
        return new Toll(
                paid.plus(other.paid),
                resolve + other.resolve,
                damage + other.damage,
                union(conditions, other.conditions),
                union(notes, other.notes),
                dying || other.dying,
                massive || other.massive);
    }

    /** What the GM has to deal with. */
    public List<String> forTheGm(String name) {
        List<String> flags = new ArrayList<>();
        notes.forEach(note ->
                flags.add("The script's consequence for " + name + ": " + note + (note.endsWith(".") ? "" : ".")));
        if (dying) {
            flags.add(name + " is at 0 HP and dying.");
        }
        if (massive) {
            flags.add(name + " took massive damage.");
        }
        return flags;
    }

    private static List<String> union(List<String> one, List<String> other) {
        return Stream.concat(one.stream(), other.stream()).distinct().toList();
    }
}
