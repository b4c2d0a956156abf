package dev.ritualist.journal;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Every session's history, in SQLite or PostgreSQL. Its callers never wait for the disk. */
public final class Journal implements AutoCloseable {
    /** Writes that depend on one another. Once one fails so do all after it, so a history never has a gap. */
    public static final class Lane {
        /** Only the committer's thread touches it. */
        boolean broken;
    }

    /** Writes that are committed together or not at all. */
    public static final class Entry {
        final Lane lane;
        private final List<Write> writes;
        boolean committed;

        public Entry(Lane lane, List<Write> writes) {
            this.lane = lane;
            this.writes = writes;
        }

        public List<Write> writes() {
            return writes;
        }

        /** Known once the journal is done with it. */
        public boolean isCommitted() {
            return committed;
        }
    }

    @FunctionalInterface
    public interface Reading<T> {
        T from(Records records) throws SQLException;
    }

    /** The database failed a read. Where that was asked for says nothing of why, so it has no stack trace. */
    public static final class Unreadable extends RuntimeException {
        Unreadable(SQLException cause) {
            super("The journal cannot be read: " + cause.getMessage(), null, false, false);
        }
    }

    private static final int READERS = 2;

    private final Sql writer;
    private final Committer committer;
    private final Housekeeper housekeeper;
    private final BlockingQueue<Sql> readers = new LinkedBlockingQueue<>();
    private final ExecutorService reading = Executors.newFixedThreadPool(READERS, new Daemons("journal-reader"));

    public Journal(Path file) throws SQLException {
        this(new Sqlite(file));
    }

    public Journal(Database database) throws SQLException {
        writer = new Sql(database, true);
        try {
            Schema.ensure(writer, database, Schema.STEPS);
        } catch (SQLException e) {
            writer.close();
            throw e;
        }
        for (int i = 0; i < READERS; i++) {
            readers.add(new Sql(database, false));
        }
        committer = new Committer(writer);
        housekeeper = new Housekeeper(database, committer.commits);
    }

    /** Commits these together. {@code done} hears whether they are on disk, on the journal's thread and in order. */
    public void write(Lane lane, List<Write> writes, Consumer<Boolean> done) {
        Entry entry = new Entry(lane, writes);
        write(List.of(entry), () -> done.accept(entry.committed));
    }

    /** The same for many entries, each of which stands or falls by itself. */
    public void write(List<Entry> entries, Runnable done) {
        committer.add(new Committer.Job(entries, done));
    }

    public Commits commits() {
        return committer.commits;
    }

    /** Reads on one of the journal's threads. */
    public <T> CompletableFuture<T> read(Reading<T> what) {
        return CompletableFuture.supplyAsync(
                () -> {
                    Sql sql = readers.remove();
                    try {
                        return what.from(new Records(sql));
                    } catch (SQLException e) {
                        throw new Unreadable(e);
                    } finally {
                        readers.add(sql);
                    }
                },
                reading);
    }

    @Override
    public void close() throws SQLException {
        try {
            reading.shutdown();
            committer.stop();
            reading.awaitTermination(2, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        housekeeper.close();
        for (Sql reader : readers) {
            reader.close();
        }
        writer.close();
    }
}
