package dev.ritualist.journal;

import dev.ritualist.rules.Copy;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Group commit: one thread puts all that is waiting on disk in one transaction, with one sync. */
final class Committer {
    record Job(List<Journal.Entry> entries, Runnable done) {}

    private static final Job LAST = new Job(List.of(), () -> {});

    final Commits commits = new Commits();
    private final BlockingQueue<Job> waiting = new LinkedBlockingQueue<>();
    private final Thread thread = new Daemons("journal-writer").newThread(this::run);
    private final Sql sql;

    Committer(Sql sql) {
        this.sql = sql;
        thread.start();
    }

    void add(Job job) {
        waiting.add(job);
    }

    /** Commits whatever is waiting first. */
    void stop() throws InterruptedException {
        waiting.add(LAST);
        thread.join();
    }

    private void run() {
        List<Job> batch = new ArrayList<>();
        try {
            while (!batch.contains(LAST)) {
                batch.clear();
                batch.add(waiting.take());
                waiting.drainTo(batch);
                List<Journal.Entry> entries = new ArrayList<>();
                batch.forEach(job -> entries.addAll(job.entries));
                if (!entries.isEmpty()) {
                    commit(entries);
                }
                batch.forEach(job -> job.done.run());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** A batch that fails is tried again an entry at a time, so that one session's fault is its own. */
    private void commit(List<Journal.Entry> batch) {
        List<Write> writes = new ArrayList<>();
        for (Journal.Entry entry : batch) {
            writes.addAll(entry.lane.broken ? List.of() : entry.writes());
        }
        try {
            long began = System.nanoTime();
            sql.transact(writes);
            if (!writes.isEmpty()) {
                commits.succeeded(
                        Copy.where(writes, write -> write.sql.equals(Write.APPEND))
                                .size(),
                        began);
            }
        } catch (SQLException | RuntimeException e) {
            if (batch.size() > 1) {
                batch.forEach(entry -> commit(List.of(entry)));
                return;
            }
            commits.failed(e);
            batch.get(0).lane.broken = true;
        }
        batch.forEach(entry -> entry.committed = !entry.lane.broken);
    }
}
