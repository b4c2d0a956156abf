package dev.ritualist.cli;

import dev.ritualist.cluster.Membership;
import dev.ritualist.cluster.Node;
import dev.ritualist.gateway.HostCode;
import dev.ritualist.journal.Journal;
import dev.ritualist.journal.Postgres;
import dev.ritualist.journal.Register;
import dev.ritualist.session.Bus;
import dev.ritualist.session.Hosting;
import dev.ritualist.session.Secrets;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What a server does differently as one node of a cluster. */
final class Clustered {
    private final Membership membership;
    private final Register register;
    private final Journal journal;
    private @Nullable Node node;

    Clustered(Config config) {
        membership = config.cluster();
        membership.require();
        if (config.database() == null) {
            throw new Stop("A cluster keeps its sessions in PostgreSQL, so it needs --database too.");
        }
        SharedDatabase database = new SharedDatabase(config.database(), Postgres.Use.IN_A_CLUSTER);
        // The register comes first, so that the journal is not upgraded under nodes of an older version.
        register = database.register();
        journal = database.journal();
    }

    Journal journal() {
        return journal;
    }

    /** The first node's key is the cluster's, and each node keeps it where a host will look for it. */
    String hostKey(DataFolder folder) {
        try {
            String key = register.agree("host key", folder.hostKey());
            folder.keepHostKey(key);
            return key;
        } catch (SQLException e) {
            throw SharedDatabase.unusable(e);
        }
    }

    /** Returns once it can serve, with a code that works at every node. */
    HostCode join(Vertx vertx, Bus gateways, Hosting hosting) {
        try {
            CompletableFuture<Void> warm = CompletableFuture.runAsync(WarmUp::everyGame);
            Node joined = new Node(membership, register, gateways, hosting);
            node = joined;
            warm.join();
            vertx.deployVerticle(joined).await();
            String code = Secrets.token();
            joined.offerCode(code).otherwiseEmpty().await();
            return new HostCode(code, joined::useCode);
        } catch (SQLException e) {
            throw SharedDatabase.unusable(e);
        }
    }

    boolean isStranded() {
        return node != null && node.isStranded();
    }

    Future<?> leave() {
        return node == null ? Future.succeededFuture() : node.leave();
    }

    Future<?> disconnect() {
        return node == null ? Future.succeededFuture() : node.disconnect();
    }
}
