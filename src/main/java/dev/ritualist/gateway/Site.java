package dev.ritualist.gateway;

import io.netty.util.NetUtil;
import io.vertx.core.http.HttpServerRequest;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where the server listens, and how others reach it.
 *
 * @param certificate null for plain HTTP
 * @param pingMillis how often sockets are pinged, so that no proxy finds them idle
 */
public record Site(
        String host,
        int port,
        @Nullable String publicUrl,
        Proxies proxies,
        @Nullable Certificate certificate,
        int pingMillis) {
    /** Bridges and tunnels have addresses too, but no phone in the room can reach them. */
    private static final Pattern VIRTUAL =
            Pattern.compile("(?i).*(docker|br-|bridge|veth|virbr|vmnet|vbox|virtual|tun|tap|wg|tailscale|vpn).*");

    /** The page's address for this machine. */
    public String localUrl(int actualPort) {
        return namedUrl(actualPort).orElseGet(() -> url(listensEverywhere() ? "localhost" : inUrl(host), actualPort));
    }

    /** The page's address for others, if they can reach it. */
    public Optional<String> sharedUrl(int actualPort) {
        return namedUrl(actualPort).or(() -> networkHost().map(name -> url(name, actualPort)));
    }

    /** The host by which others on the network reach it, if they can. */
    public Optional<String> networkHost() {
        if (!listensEverywhere()) {
            return Optional.of(inUrl(host)).filter(name -> !name.matches("localhost|127\\..*|\\[::1]"));
        }
        try {
            List<NetworkInterface> cards = new ArrayList<>();
            for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (card.isUp() && !card.isLoopback()) {
                    cards.add(card);
                }
            }
            return cards.stream()
                    .sorted(Comparator.comparing(
                            card -> VIRTUAL.matcher(card.getDisplayName()).matches()))
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                    .map(InetAddress::getHostAddress)
                    .findFirst();
        } catch (SocketException noNetwork) {
            return Optional.empty();
        }
    }

    /** Whose request this is: the other end of its connection, or the client of a trusted proxy. */
    InetAddress clientAddress(HttpServerRequest request) {
        String withoutZone = request.remoteAddress().hostAddress().replaceFirst("%.*", "");
        return proxies.client(
                NetUtil.createInetAddressFromIpAddressString(withoutZone),
                request.headers().getAll("X-Forwarded-For"));
    }

    /** What limits count by. A home is given a whole /64 of IPv6, so that is one address here. */
    String place(HttpServerRequest request) {
        byte[] address = clientAddress(request).getAddress();
        return HexFormat.of().formatHex(address, 0, Math.min(address.length, 8));
    }

    /** A browser sends the Origin of the page that opens a socket, and only our own page may. Programs send none. */
    boolean trusts(@Nullable String origin, @Nullable String hostHeader) {
        if (origin == null) {
            return true;
        }
        String authority = origin.substring(origin.indexOf("//") + 1).replaceFirst("^/", "");
        return authority.equalsIgnoreCase(hostHeader)
                || (publicUrl != null
                        && authority.equalsIgnoreCase(URI.create(publicUrl).getAuthority()));
    }

    private Optional<String> namedUrl(int actualPort) {
        return Optional.ofNullable(publicUrl)
                .map(url -> url.replaceFirst("/*$", "/"))
                .or(() -> Optional.ofNullable(certificate)
                        .flatMap(Certificate::host)
                        .map(name -> url(inUrl(name), actualPort)));
    }

    private String url(String name, int actualPort) {
        return (certificate == null ? "http://" : "https://") + name + ":" + actualPort + "/";
    }

    private boolean listensEverywhere() {
        return host.equals("0.0.0.0") || host.equals("::");
    }

    private static String inUrl(String host) {
        return host.contains(":") ? "[" + host + "]" : host;
    }
}
