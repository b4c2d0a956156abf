package dev.ritualist.rules;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A price being collected from several characters. Nobody gives more than is still due, though things give no change. */
public final class Kitty {
    private final Map<String, Share> given = new LinkedHashMap<>();
    private long due;

    public Kitty(long price) {
        due = price;
    }

    /** Takes these things, needed or not. */
    public void offer(String giver, List<Offering> offerings) {
        if (!offerings.isEmpty()) {
            take(giver, new Share(0, offerings));
        }
    }

    /** Takes what is needed of the pledges: things first, and then money, each in the order pledged. */
    public void callIn(Map<String, Share> pledges) {
        pledges.forEach((giver, pledge) -> {
            for (Offering offering : pledge.offerings()) {
                if (due > 0) {
                    offer(giver, List.of(offering));
                }
            }
        });
        pledges.forEach((giver, pledge) -> topUp(giver, pledge.credits()));
    }

    /** Takes what is needed from this giver, up to so much money in all. */
    public void topUp(String giver, long purse) {
        long money =
                Math.min(due, purse - given.getOrDefault(giver, Share.NOTHING).credits());
        if (money > 0) {
            take(giver, new Share(money, List.of()));
        }
    }

    public long due() {
        return Math.max(0, due);
    }

    public Map<String, Share> given() {
        return Collections.unmodifiableMap(given);
    }

    private void take(String giver, Share share) {
        given.merge(giver, share, Share::plus);
        due -= share.worth();
    }
}
