package dev.ritualist.cluster;

import static java.util.Objects.requireNonNullElse;

import dev.ritualist.rules.Refusal;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a node meets the others.
 *
 * @param bind this node's own HOST:PORT, or null for a server with no cluster
 * @param members the HOST:PORT of each node, with commas between
 * @param busPort the event bus's port, on the same host. 0 picks a free one.
 */
public record Membership(@Nullable String bind, @Nullable String members, int busPort) {
    private static final Pattern ADDRESS = Pattern.compile("([\\w.-]+|\\[[\\p{XDigit}:.]+]):(\\d{1,5})");

    public boolean isWanted() {
        return bind != null || members != null;
    }

    /** Throws {@link Refused} with the cause unless a node can start on these terms. */
    public void require() {
        Refusal.enforce(Refusal.outside(busPort, 0, 65_535, "\"cluster.busPort\""));
        own();
        others();
    }

    InetSocketAddress own() {
        InetSocketAddress own = address(requireNonNullElse(bind, "").strip(), "--cluster-bind");
        if (own.isUnresolved()) {
            throw new Refused(
                    "invalid", "--cluster-bind names " + Words.quote(own.getHostString()) + ", which is unknown.");
        }
        return own;
    }

    /** A name that is unknown now may be a node that has yet to be made. */
    List<String> others() {
        List<String> others = List.of(requireNonNullElse(members, "").strip().split("[,\\s]+"));
        others.forEach(member -> address(member, "--cluster-members"));
        return others;
    }

    private static InetSocketAddress address(String text, String flag) {
        Matcher parts = ADDRESS.matcher(text);
        int port = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
        if (port < 1 || port > 65_535) {
            throw new Refused(
                    "invalid",
                    "A cluster needs --cluster-bind HOST:PORT and --cluster-members HOST:PORT,HOST:PORT, and " + flag
                            + (text.isEmpty() ? " is missing." : " has " + Words.quote(text) + "."));
        }
        InetSocketAddress address = new InetSocketAddress(parts.group(1), port);
        InetAddress host = address.getAddress();
        if (host != null && host.isAnyLocalAddress()) {
            throw new Refused(
                    "invalid",
                    flag + " cannot be a wildcard address: the cluster's ports have no password or encryption, so name"
                            + " the machine's address on a private network.");
        }
        return address;
    }
}
