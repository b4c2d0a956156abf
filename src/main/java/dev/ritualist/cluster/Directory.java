package dev.ritualist.cluster;

import com.hazelcast.config.Config;
import io.vertx.core.Completable;
import io.vertx.core.spi.cluster.NodeInfo;
import io.vertx.core.spi.cluster.RegistrationListener;
import io.vertx.core.spi.cluster.RegistrationUpdateEvent;
import io.vertx.spi.cluster.hazelcast.HazelcastClusterManager;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Hazelcast's word on where each node is, asked for once. A node never moves, but Vert.x would ask again whenever any
 * member left, and then healthy nodes could not talk until Hazelcast had settled.
 */
final class Directory extends HazelcastClusterManager {
    private record Unforgetting(RegistrationListener routes) implements RegistrationListener {
        @Override
        public void registrationsUpdated(RegistrationUpdateEvent event) {
            if (!event.registrations().isEmpty()) {
                routes.registrationsUpdated(event);
            }
        }

        @Override
        public void registrationsLost() {}

        @Override
        public boolean wantsUpdatesFor(String address) {
            return routes.wantsUpdatesFor(address);
        }
    }

    private final Map<String, NodeInfo> found = new ConcurrentHashMap<>();

    Directory(Config config) {
        super(config);
    }

    @Override
    public void registrationListener(RegistrationListener routes) {
        super.registrationListener(new Unforgetting(routes));
    }

    @Override
    public void getNodeInfo(String node, Completable<NodeInfo> answer) {
        NodeInfo known = found.get(node);
        if (known != null) {
            answer.succeed(known);
            return;
        }
        super.getNodeInfo(node, (info, failure) -> {
            if (info != null) {
                found.put(node, info);
            }
            answer.complete(info, failure);
        });
    }
}
