package dev.ritualist.gateway;

import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.Map;

/** Lets each address do something a minute's worth of times at once, and then keeps it to the rate. */
final class Allowance {
    static final long REFUSED = -1;
    private static final long MINUTE_MICROS = 60_000_000;
    private static final int MOST_ADDRESSES = 20_000;

    /** When each will have its whole allowance back. The one that was least lately heard from comes first. */
    private final Map<String, Long> wholeAt = new LinkedHashMap<>(16, 0.75f, true);

    private final long microsEach;
    private final InstantSource clock;

    Allowance(int perMinute, InstantSource clock) {
        this.microsEach = MINUTE_MICROS / perMinute;
        this.clock = clock;
    }

    /** Takes a turn, and gives the milliseconds until it comes. Only one may wait, and any more are {@link #REFUSED}. */
    synchronized long take(String address) {
        long now = clock.millis() * 1000;
        long whole = Math.max(now, wholeAt.getOrDefault(address, now)) + microsEach;
        long wait = whole - MINUTE_MICROS - now;
        if (wait > microsEach) {
            return REFUSED;
        }
        wholeAt.put(address, whole);
        if (wholeAt.size() > MOST_ADDRESSES) {
            wholeAt.remove(wholeAt.keySet().iterator().next());
        }
        return Math.max(0, (wait + 999) / 1000);
    }

    /** Takes a turn only if it has come. */
    synchronized boolean takeNow(String address) {
        long wait = take(address);
        if (wait > 0) {
            giveBack(address);
        }
        return wait == 0;
    }

    synchronized void giveBack(String address) {
        wholeAt.computeIfPresent(address, (same, whole) -> whole - microsEach);
    }
}
