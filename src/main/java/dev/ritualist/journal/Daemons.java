package dev.ritualist.journal;

import java.util.concurrent.ThreadFactory;

/** Threads that never keep the program from exiting. */
public record Daemons(String name) implements ThreadFactory {
    @Override
    public Thread newThread(Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }
}
