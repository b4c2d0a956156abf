package dev.ritualist.systems.secondedition.points;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Field;
import dev.ritualist.rules.OrEmpty;
import dev.ritualist.rules.Play;
import dev.ritualist.rules.Words;
import dev.ritualist.systems.secondedition.casting.Gestures;
import dev.ritualist.systems.secondedition.check.Degrees;
import dev.ritualist.systems.secondedition.check.Require;
import dev.ritualist.systems.secondedition.game.Deed;
import dev.ritualist.systems.secondedition.game.Game;
import dev.ritualist.systems.secondedition.game.Ledger;
import dev.ritualist.systems.secondedition.sheet.CasterClass;
import dev.ritualist.systems.secondedition.sheet.Creature;
import dev.ritualist.systems.secondedition.sheet.Feat;
import dev.ritualist.systems.secondedition.sheet.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A wizard drains a staff, or uses a wand or a scroll as if casting from it. */
public record ObjectChannel(
        String actor,
        @Nullable String caster,
        String item,
        @Nullable Integer charges,
        @Nullable Integer points,
        @OrEmpty Map<String, Integer> from)
        implements Feeding {
    public static final int LEAST_CHARGES = 2;
    private static final int OVERCHARGE_DC = 10;

    public static List<Item> usable(Creature who) {
        return who.items().stream()
                .filter(item -> item.kind() != null
                        && !item.broken()
                        && (item.kind() != Item.Kind.STAFF || item.charges() >= LEAST_CHARGES))
                .toList();
    }

    @Override
    public String title() {
        return "Object Channel";
    }

    @Override
    public int actions(Game game) {
        return 2;
    }

    @Override
    public int free(Game game) {
        return held(game).kind() == Item.Kind.STAFF ? drained() - 1 : held(game).rank();
    }

    @Override
    public void requireAbility(Game game, Creature who) {
        Abilities.require(game, who, CasterClass.WIZARD, Feat.OBJECT_CHANNEL);
        Gestures.requireItems(game, who);
        if (held(game).kind() == Item.Kind.STAFF) {
            Require.that(drained() >= LEAST_CHARGES, "no-need", "Draining fewer than 2 charges gives nothing.");
            Require.within(drained(), LEAST_CHARGES, held(game).charges(), "The number of charges");
        }
    }

    /** An overcharged wand is broken on a successful flat check, and destroyed on a failed one. */
    @Override
    public void afterwards(Play<Game> play) {
        Item held = held(play.game());
        List<Item> items = new ArrayList<>(play.game().member(actor).items());
        boolean overcharged = held.kind() == Item.Kind.WAND && held.used();
        if (held.kind() == Item.Kind.SCROLL
                || (overcharged
                        && !Deed.OVERCHARGED
                                .checkOnce(play, Degrees.flat(actor, OVERCHARGE_DC), item)
                                .passed())) {
            items.remove(held);
            Deed.ITEM_GONE.tell(play, null, Words.title(item));
        } else {
            boolean staff = held.kind() == Item.Kind.STAFF;
            items.set(items.indexOf(held), held.left(held.charges() - (staff ? drained() : 0), !staff, overcharged));
            if (overcharged) {
                Deed.ITEM_BROKE.tell(play, null, Words.title(item));
            }
        }
        play.happen(new Ledger.ItemsSet(actor, List.copyOf(items)));
    }

    @Override
    public List<Field> ownFields(Game game) {
        List<Item> usable = usable(game.member(actor));
        int most = held(game).kind() == Item.Kind.STAFF ? held(game).charges() : 0;
        Field which = Field.of(
                "item",
                "From",
                Field.Kind.ONE,
                usable.stream()
                        .map(each -> new Field.Option(
                                each.name(), Words.title(each.name()) + (each.used() ? " (overcharges it)" : "")))
                        .distinct()
                        .toList());
        return most < LEAST_CHARGES
                ? List.of(which)
                : List.of(which, Field.of("charges", "Charges", Field.Kind.NUMBER, LEAST_CHARGES, most));
    }

    private int drained() {
        return requireNonNullElse(charges, LEAST_CHARGES);
    }

    private Item held(Game game) {
        return Require.found(
                usable(game.member(actor)).stream()
                        .filter(each -> each.name().equals(item))
                        .findFirst(),
                "no-access",
                game.name(actor) + " has no staff, wand or scroll " + Words.quote(item)
                        + " with anything left to give.");
    }
}
