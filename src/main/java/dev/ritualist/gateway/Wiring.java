package dev.ritualist.gateway;

import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.ServerChannel;
import io.netty.channel.socket.DatagramChannel;
import io.netty.channel.socket.InternetProtocolFamily;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.net.TcpConfig;
import io.vertx.core.transport.Transport;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The transport that a gateway needs: epoll where there is one, with a note of each connection that it accepts. That is
 * how Vert.x lets a program reach the channel under a connection.
 */
public final class Wiring implements Transport {
    private record Ends(String remote, int remotePort, String local, int localPort) {
        static Ends of(Channel channel) {
            InetSocketAddress remote = (InetSocketAddress) channel.remoteAddress();
            InetSocketAddress local = (InetSocketAddress) channel.localAddress();
            return new Ends(
                    remote.getAddress().getHostAddress(),
                    remote.getPort(),
                    local.getAddress().getHostAddress(),
                    local.getPort());
        }
    }

    private static final ChannelFutureListener FORGET = closed -> forget(closed.channel());

    private static final Map<Ends, Channel> ACCEPTED = new ConcurrentHashMap<>();

    private final Transport usual = EPOLL != null && EPOLL.available() ? EPOLL : NIO;

    /** There is none once the connection has closed. */
    static Optional<Channel> channelOf(HttpConnection connection) {
        var remote = connection.remoteAddress(true);
        var local = connection.localAddress(true);
        return remote == null || local == null
                ? Optional.empty()
                : Optional.ofNullable(
                        ACCEPTED.get(new Ends(remote.hostAddress(), remote.port(), local.hostAddress(), local.port())));
    }

    static void forget(Channel channel) {
        ACCEPTED.remove(Ends.of(channel), channel);
    }

    @Override
    public String name() {
        return usual.name();
    }

    @Override
    public boolean available() {
        return true;
    }

    @Override
    public @Nullable Throwable unavailabilityCause() {
        return null;
    }

    @Override
    public io.vertx.core.spi.transport.Transport implementation() {
        return new Noting(usual.implementation());
    }

    private static final class Doorman extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object accepted) {
            Channel channel = (Channel) accepted;
            // A channel remembers its addresses from here on, so they can still be asked for once it has closed.
            if (channel.remoteAddress() != null && channel.localAddress() != null) {
                ACCEPTED.put(Ends.of(channel), channel);
                var unused = channel.closeFuture().addListener(FORGET);
            }
            context.fireChannelRead(channel);
        }
    }

    private record Noting(io.vertx.core.spi.transport.Transport usual)
            implements io.vertx.core.spi.transport.Transport {
        @Override
        public void configure(TcpConfig config, boolean domainSocket, ServerBootstrap server) {
            usual.configure(config, domainSocket, server.handler(new Doorman()));
        }

        @Override
        public void configure(TcpConfig config, boolean domainSocket, Bootstrap client) {
            usual.configure(config, domainSocket, client);
        }

        @Override
        public IoHandlerFactory ioHandlerFactory() {
            return usual.ioHandlerFactory();
        }

        @Override
        @SuppressWarnings("deprecation") // The interface names it.
        public DatagramChannel datagramChannel(InternetProtocolFamily family) {
            return usual.datagramChannel(family);
        }

        @Override
        public ChannelFactory<? extends DatagramChannel> datagramChannelFactory() {
            return usual.datagramChannelFactory();
        }

        @Override
        public ChannelFactory<? extends Channel> channelFactory(boolean domainSocket) {
            return usual.channelFactory(domainSocket);
        }

        @Override
        public ChannelFactory<? extends ServerChannel> serverChannelFactory(boolean domainSocket) {
            return usual.serverChannelFactory(domainSocket);
        }
    }
}
