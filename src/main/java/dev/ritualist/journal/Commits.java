package dev.ritualist.journal;

import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** How the journal's writing has gone since the start. Only its own thread counts, and any may read. */
@SuppressWarnings("NonAtomicVolatileUpdate")
public final class Commits {
    private static final Logger LOG = LoggerFactory.getLogger(Commits.class);
    private static final long QUIET_NANOS = TimeUnit.MINUTES.toNanos(1);

    private volatile long count;
    private volatile long nanos;
    private volatile long entries;
    private volatile long failures;
    private volatile boolean failing;
    private long quietUntil = System.nanoTime();
    private boolean complained;

    void succeeded(int batched, long began) {
        count++;
        entries += batched;
        nanos += System.nanoTime() - began;
        failing = false;
        if (complained) {
            complained = false;
            LOG.info("The journal is being written again.");
        }
    }

    /** Clients try again every second, and a log of each try would fill what is left of the disk. */
    void failed(Exception cause) {
        failures++;
        failing = true;
        if (System.nanoTime() - quietUntil >= 0) {
            quietUntil = System.nanoTime() + QUIET_NANOS;
            complained = true;
            LOG.error("A write to the journal failed ({} so far): {}", failures, cause.toString());
        }
    }

    public long count() {
        return count;
    }

    public double seconds() {
        return nanos / 1e9;
    }

    public long entries() {
        return entries;
    }

    public long failures() {
        return failures;
    }

    public boolean lastFailed() {
        return failing;
    }
}
