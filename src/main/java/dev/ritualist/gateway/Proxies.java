package dev.ritualist.gateway;

import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The proxies that are believed when they say, in X-Forwarded-For, whose request they pass on. */
public record Proxies(List<IpSubnetFilterRule> trusted) {
    public static final Proxies NONE = new Proxies(List.of());

    /** Addresses and ranges, as in "127.0.0.1, 10.0.0.0/8". */
    public static Proxies at(@Nullable String list) {
        return list == null
                ? NONE
                : new Proxies(Pattern.compile("[^,\\s]+")
                        .matcher(list)
                        .results()
                        .map(entry -> range(entry.group()))
                        .toList());
    }

    /**
     * Each proxy adds its own peer at the end of the header, after whatever the client made up. So the header is read
     * backwards, and only for as long as the one who wrote an entry is trusted.
     */
    InetAddress client(InetAddress peer, List<String> forwardedFor) {
        if (!forwardedFor.isEmpty() && !trusts(peer)) {
            Hint.UNTRUSTED_PROXY.give();
        }
        InetAddress client = peer;
        String[] hops = String.join(",", forwardedFor).split(",", -1);
        for (int hop = hops.length - 1; hop >= 0 && trusts(client); hop--) {
            InetAddress earlier = NetUtil.createInetAddressFromIpAddressString(hops[hop].strip());
            if (earlier == null) {
                break;
            }
            client = earlier;
        }
        return client;
    }

    private boolean trusts(InetAddress address) {
        return trusted.stream().anyMatch(range -> range.matches(new InetSocketAddress(address, 0)));
    }

    private static IpSubnetFilterRule range(String entry) {
        String[] parts = entry.split("/", 2);
        InetAddress first = NetUtil.createInetAddressFromIpAddressString(parts[0]);
        if (first != null && (parts.length == 1 || parts[1].matches("\\d{1,3}"))) {
            int bits = first.getAddress().length * Byte.SIZE;
            int prefix = parts.length == 1 ? bits : Integer.parseInt(parts[1]);
            if (prefix <= bits) {
                return new IpSubnetFilterRule(first, prefix, IpFilterRuleType.ACCEPT);
            }
        }
        throw new Refused(
                "invalid",
                "\"trustedProxies\" takes addresses and ranges, such as \"127.0.0.1, 10.0.0.0/8\", not "
                        + Words.quote(entry) + ".");
    }
}
