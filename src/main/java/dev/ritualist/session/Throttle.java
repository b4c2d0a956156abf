package dev.ritualist.session;

import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import java.util.HashMap;
import java.util.Map;

/** Lets each seat send a second's worth of commands at once, and then keeps it to the rate. */
final class Throttle {
    private record Allowance(double commands, long at) {}

    private final Map<String, Allowance> allowances = new HashMap<>();
    private final int perSecond;

    Throttle(int perSecond) {
        this.perSecond = perSecond;
    }

    void admit(String seat, long now) {
        Allowance last = allowances.getOrDefault(seat, new Allowance(perSecond, now));
        double commands = Math.min(perSecond, last.commands + Math.max(0, now - last.at) * perSecond / 1000.0);
        if (commands < 1) {
            throw new Refused("rate-limited", "A seat may send " + Words.count(perSecond, "command") + " a second.");
        }
        allowances.put(seat, new Allowance(commands - 1, now));
    }
}
