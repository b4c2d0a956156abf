package dev.ritualist.journal;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A cluster's record in PostgreSQL of which nodes are alive, and which holds each shard of the sessions. Every change of
 * hands takes a new epoch. It belongs to one thread, and never leaves a transaction open between two statements.
 */
public final class Register implements AutoCloseable {
    /** How long a node may go unheard before its shards are taken. */
    public static final Duration TERM = Duration.ofSeconds(4);

    /** {@code node} is null if no living node holds it. */
    public record Holding(int shard, @Nullable String node, long epoch) {}

    /** {@code codes} has the hash of each printed link's code that is still unused. */
    public record Roll(Set<String> nodes, List<Holding> shards, Set<String> codes) {}

    private static final List<String> TABLES = List.of(
            """
            CREATE TABLE IF NOT EXISTS cluster_node (
                id TEXT PRIMARY KEY, version TEXT NOT NULL, seen_at TIMESTAMPTZ NOT NULL, host_code TEXT)
            """,
            "CREATE TABLE IF NOT EXISTS cluster_shard (id INTEGER PRIMARY KEY, node TEXT, epoch BIGSERIAL)",
            "CREATE TABLE IF NOT EXISTS cluster_secret (name TEXT PRIMARY KEY, value TEXT NOT NULL)");

    /** A process that has been killed has no connections left, and need not be waited for as long. */
    private static final String GONE = """
            (seen_at < now() - interval '%d ms' OR seen_at < now() - interval '1 s' AND NOT EXISTS (
                SELECT FROM pg_stat_activity WHERE starts_with(application_name, cluster_node.id)))
            """.formatted(TERM.toMillis());

    private final Sql sql;
    private final String node;
    private final String version;

    /** Refuses to join nodes of another version, whose messages and tables may differ. */
    public Register(Postgres database, int shards, String version) throws SQLException {
        this.sql = new Sql(database, false);
        this.node = database.process();
        this.version = version;
        try {
            sql.inTransaction(() -> {
                database.lockSchema(sql);
                for (String table : TABLES) {
                    sql.run(table);
                }
                sql.run(
                        "INSERT INTO cluster_shard (id) SELECT generate_series(0, ? - 1) EXCEPT SELECT id FROM cluster_shard",
                        shards);
            });
            Optional<String> other = sql.first(
                    "SELECT version FROM cluster_node WHERE version <> ? AND NOT " + GONE, Register::text, version);
            if (other.isPresent()) {
                throw new SQLException("nodes of Ritualist " + other.get() + " are using it, so stop them all first");
            }
        } catch (SQLException e) {
            sql.close();
            throw e;
        }
    }

    public String node() {
        return node;
    }

    /** What all nodes go by, which is whatever the first of them proposed. */
    public String agree(String name, String proposal) throws SQLException {
        sql.run("INSERT INTO cluster_secret VALUES (?, ?) ON CONFLICT DO NOTHING", name, proposal);
        return sql.first("SELECT value FROM cluster_secret WHERE name = ?", Register::text, name)
                .orElseThrow();
    }

    /** Says that this node is alive, even if it had been given up for dead. */
    public void renew() throws SQLException {
        sql.run(
                "INSERT INTO cluster_node VALUES (?, ?, now()) ON CONFLICT (id) DO UPDATE SET seen_at = now()",
                node,
                version);
    }

    /** Strikes off the nodes that are gone, and ends their connections, since a frozen one may be holding locks. */
    public List<String> evict() throws SQLException {
        List<String> gone = sql.list("DELETE FROM cluster_node WHERE " + GONE + " RETURNING id", Register::text);
        for (String other : gone) {
            sql.list(
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                            + " WHERE starts_with(application_name, ?) AND pg_has_role(usesysid, 'MEMBER')",
                    row -> true,
                    other);
        }
        return gone;
    }

    public Roll roll() throws SQLException {
        Roll roll = new Roll(new HashSet<>(), new ArrayList<>(), new HashSet<>());
        sql.each("SELECT id, host_code FROM cluster_node", row -> {
            roll.nodes.add(row.getString(1));
            Optional.ofNullable(row.getString(2)).ifPresent(roll.codes::add);
        });
        sql.each(
                "SELECT s.id, n.id, epoch FROM cluster_shard s LEFT JOIN cluster_node n ON n.id = node ORDER BY s.id",
                row -> roll.shards.add(holding(row)));
        return roll;
    }

    /** Takes those of these shards that no other living node holds, and that no commit is under way in. */
    public List<Holding> claim(List<Integer> shards) throws SQLException {
        return sql.list("""
                UPDATE cluster_shard SET node = ?, epoch = DEFAULT WHERE id IN (
                    SELECT id FROM cluster_shard s
                    WHERE id = ANY (?) AND (node = ? OR NOT EXISTS (SELECT FROM cluster_node n WHERE n.id = s.node))
                    FOR UPDATE SKIP LOCKED)
                RETURNING id, node, epoch
                """, Register::holding, node, Postgres.array(shards), node);
    }

    public void release(List<Integer> shards) throws SQLException {
        sql.run(
                "UPDATE cluster_shard SET node = NULL, epoch = DEFAULT WHERE node = ? AND id = ANY (?)",
                node,
                Postgres.array(shards));
    }

    public List<Records.Alarm> alarms() throws SQLException {
        return new Records(sql).alarms();
    }

    public void offerCode(String hash) throws SQLException {
        sql.run("UPDATE cluster_node SET host_code = ? WHERE id = ?", hash, node);
    }

    /** Whether it was still unused. */
    public boolean useCode(String hash) throws SQLException {
        return sql.run("UPDATE cluster_node SET host_code = NULL WHERE host_code = ?", hash) > 0;
    }

    /** Frees this node's shards for the others at once. */
    public void leave() throws SQLException {
        sql.run("DELETE FROM cluster_node WHERE id = ?", node);
    }

    @Override
    public void close() throws SQLException {
        sql.close();
    }

    private static Holding holding(ResultSet row) throws SQLException {
        return new Holding(row.getInt(1), row.getString(2), row.getLong(3));
    }

    private static String text(ResultSet row) throws SQLException {
        return row.getString(1);
    }
}
