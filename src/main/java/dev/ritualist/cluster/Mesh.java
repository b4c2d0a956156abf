package dev.ritualist.cluster;

import com.hazelcast.config.Config;
import com.hazelcast.config.JavaSerializationFilterConfig;
import com.hazelcast.config.JoinConfig;
import com.hazelcast.config.NetworkConfig;
import com.hazelcast.instance.EndpointQualifier;
import com.hazelcast.spi.MemberAddressProvider;
import dev.ritualist.protocol.Systems;
import dev.ritualist.rules.Refused;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.eventbus.EventBusOptions;
import io.vertx.core.file.FileSystemOptions;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The clustered event bus, on which each node has one address. Hazelcast only says where those addresses are. It has a
 * Vert.x to itself, so that nothing within a node ever waits for Hazelcast.
 */
final class Mesh {
    private static final Logger LOG = LoggerFactory.getLogger(Mesh.class);
    private static final Map<String, String> PROPERTIES = Map.of(
            "hazelcast.phone.home.enabled", "false",
            "hazelcast.socket.bind.any", "false",
            // It holds two entries for each node.
            "hazelcast.partition.count", "7",
            "hazelcast.heartbeat.interval.seconds", "1",
            "hazelcast.max.no.heartbeat.seconds", "10",
            "hazelcast.wait.seconds.before.join", "0",
            // Nodes that started together, or were apart, find each other this soon.
            "hazelcast.merge.first.run.delay.seconds", "1",
            "hazelcast.merge.next.run.delay.seconds", "2");

    private record Only(InetSocketAddress address) implements MemberAddressProvider {
        @Override
        public InetSocketAddress getBindAddress() {
            return address;
        }

        @Override
        public InetSocketAddress getBindAddress(EndpointQualifier qualifier) {
            return address;
        }

        @Override
        public InetSocketAddress getPublicAddress() {
            return address;
        }

        @Override
        public InetSocketAddress getPublicAddress(EndpointQualifier qualifier) {
            return address;
        }
    }

    private final Vertx vertx;
    private final Context context;

    /** Blocks until it has joined the members that are up, if any are. */
    Mesh(Membership membership, String cluster, Systems systems) {
        System.setProperty("hazelcast.logging.type", "slf4j");
        String host = membership.own().getAddress().getHostAddress();
        Future<Vertx> joined = Vertx.builder()
                .with(new VertxOptions()
                        .setEventLoopPoolSize(1)
                        .setFileSystemOptions(new FileSystemOptions().setClassPathResolvingEnabled(false))
                        .setEventBusOptions(new EventBusOptions()
                                .setHost(host)
                                .setPort(membership.busPort())
                                .setConnectTimeout(2000)
                                .setClusterPingInterval(2000)
                                .setClusterPingReplyInterval(5000)))
                .withClusterManager(new Directory(config(membership, cluster)))
                .buildClustered();
        vertx = joined.recover(failure -> Future.failedFuture(new Refused(
                        "unavailable",
                        "This node cannot join the cluster from " + membership.bind() + ": " + failure.getMessage())))
                .await();
        vertx.eventBus().registerDefaultCodec(Frame.class, new FrameCodec(systems));
        // Vert.x reports a write to a node that has just gone as a fault of its own. The line notices the loss.
        vertx.exceptionHandler(failure -> LOG.warn("A message between nodes was lost: {}", failure.toString()));
        context = vertx.getOrCreateContext();
    }

    static Config config(Membership membership, String cluster) {
        Config config = new Config().setClusterName(cluster);
        PROPERTIES.forEach(config::setProperty);
        config.getMetricsConfig().setEnabled(false);
        // Hazelcast sends its own exceptions by Java's serialization, which is held to what those are made of.
        JavaSerializationFilterConfig filter = new JavaSerializationFilterConfig().setDefaultsDisabled(true);
        filter.getWhitelist()
                .addPackages("java.lang", "java.util", "java.util.concurrent", "java.io")
                .addPrefixes("com.hazelcast.", "[Ljava.lang.");
        config.getSerializationConfig().setJavaSerializationFilterConfig(filter);
        InetSocketAddress own = membership.own();
        NetworkConfig network = config.getNetworkConfig().setPort(own.getPort()).setPortAutoIncrement(false);
        network.getMemberAddressProviderConfig()
                .setEnabled(true)
                .setImplementation(
                        new Only(new InetSocketAddress(own.getAddress().getHostAddress(), own.getPort())));
        JoinConfig join = network.getJoin();
        join.getAutoDetectionConfig().setEnabled(false);
        join.getMulticastConfig().setEnabled(false);
        join.getTcpIpConfig().setEnabled(true).setMembers(membership.others()).setConnectionTimeoutSeconds(2);
        return config;
    }

    /** Completes once the other nodes can find this one. */
    Future<Void> listen(String node, Consumer<Frame> handler) {
        return vertx.eventBus()
                .<Frame>consumer(node, message -> handler.accept(message.body()))
                .completion();
    }

    /** In order, and at most once. */
    void send(String node, Frame frame) {
        context.runOnContext(unused -> vertx.eventBus().send(node, frame));
    }

    Future<Void> close() {
        return vertx.close();
    }
}
