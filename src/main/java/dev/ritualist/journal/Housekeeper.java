package dev.ritualist.journal;

import java.sql.SQLException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Does the database's upkeep on a thread of its own, where no commit waits for it. */
final class Housekeeper implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Housekeeper.class);
    private static final long ROUND_MILLIS = 250;
    private static final int MOST_PASSES = 5;

    /** About 30 MB of SQLite's log, which is short of where its writer would step in. */
    private static final long MOST_PAGES = 7500;

    private final ScheduledExecutorService rounds =
            Executors.newSingleThreadScheduledExecutor(new Daemons("journal-upkeep"));
    private final Database database;
    private final Commits commits;
    private final Sql sql;
    private long tidied;

    Housekeeper(Database database, Commits commits) {
        this.database = database;
        this.commits = commits;
        this.sql = new Sql(database, false);
        var unused = rounds.scheduleWithFixedDelay(this::tidy, ROUND_MILLIS, ROUND_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** A commit writes about two pages, and one for each change. */
    private long pages() {
        return 2 * commits.count() + commits.entries();
    }

    private void tidy() {
        if (pages() - tidied < MOST_PAGES) {
            return;
        }
        try {
            // What is committed during one pass is left for the next, which is the shorter for it.
            for (int pass = 0; pass < MOST_PASSES && tidied != pages(); pass++) {
                tidied = pages();
                database.tidy(sql);
            }
        } catch (SQLException e) {
            LOG.debug("The journal's upkeep is left to its writer: {}", e.toString());
        }
    }

    @Override
    public void close() throws SQLException {
        rounds.shutdown();
        try {
            rounds.awaitTermination(2, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        sql.close();
    }
}
