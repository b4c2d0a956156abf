package dev.ritualist.table;

import dev.ritualist.rules.Copy;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Who sits at the table and whom they play. A rewind leaves it alone, so it may speak of characters that the game
 * does not have just now.
 *
 * @param owners the seat of each character that has one
 * @param names every character and {@code seatNames} every seat that there has been, since the log still names them
 */
public record Seating(
        Map<String, Seat> seats,
        Map<String, String> owners,
        Map<String, Orders> orders,
        Map<String, String> names,
        Map<String, String> seatNames) {
    static final Seating EMPTY = new Seating(Map.of(), Map.of(), Map.of(), Map.of(), Map.of());

    /** What a player has left word of for a character. */
    public record Orders(List<String> orders, boolean reserved) {
        static final Orders NONE = new Orders(List.of(), false);
    }

    public Seat seat(String id) {
        Seat seat = seats.get(id);
        if (seat == null) {
            throw new Refused("not-found", "There is no seat " + Words.quote(id) + " at this table.");
        }
        return seat;
    }

    /** The seat that was taken last. */
    public String newest() {
        return "s" + seatNames.size();
    }

    String nextSeatId() {
        return "s" + (seatNames.size() + 1);
    }

    /** The GM plays whoever has no seat. */
    Seat playerOf(String character) {
        return seat(playerId(character));
    }

    String playerId(String character) {
        return owners.getOrDefault(character, Seat.GM);
    }

    boolean owns(String seat, String character) {
        return seat.equals(owners.get(character));
    }

    boolean mayActFor(String seat, String character) {
        return seat.equals(Seat.GM) || owns(seat, character);
    }

    Orders ordersOf(String character) {
        return orders.getOrDefault(character, Orders.NONE);
    }

    /** The orders of the characters that a seat may act for. */
    public Map<String, Orders> ordersFor(String seat) {
        if (orders.isEmpty()) {
            return orders;
        }
        Map<String, Orders> own = new LinkedHashMap<>(orders);
        own.keySet().removeIf(character -> !mayActFor(seat, character));
        return own;
    }

    boolean anyReserves() {
        return !orders.isEmpty() && orders.values().stream().anyMatch(Orders::reserved);
    }

    String name(String character) {
        return names.getOrDefault(character, character);
    }

    Seating with(Seat seat) {
        return new Seating(
                Copy.with(seats, seat.id(), seat), owners, orders, names, Copy.with(seatNames, seat.id(), seat.name()));
    }

    Seating without(String seat) {
        Seating rest = new Seating(Copy.without(seats, seat), owners, orders, names, seatNames);
        for (String character : owners.keySet()) {
            rest = owns(seat, character) ? rest.moving(character, null) : rest;
        }
        return rest;
    }

    /** Orders are their giver's, so they do not follow a character to another seat. */
    Seating moving(String character, @Nullable String seat) {
        return new Seating(
                seats,
                seat == null ? Copy.without(owners, character) : Copy.with(owners, character, seat),
                Copy.without(orders, character),
                names,
                seatNames);
    }

    Seating with(String character, Orders given) {
        return new Seating(seats, owners, Copy.with(orders, character, given), names, seatNames);
    }

    Seating withNames(Map<String, String> more) {
        Map<String, String> all = new HashMap<>(names);
        all.putAll(more);
        return new Seating(seats, owners, orders, Map.copyOf(all), seatNames);
    }
}
