package dev.ritualist.protocol;

import dev.ritualist.rules.Words;

/** The limits that follow from how much memory Java was given, so that a small heap refuses what it could not hold. */
public final class Heap {
    public static final int MB = 1024 * 1024;

    /** A file takes many times its size while it is read or written: this is 8 MB in a heap of 256. */
    public static final long LARGEST_FILE = MB * Math.max(1, Math.round(share(32) / (double) MB));

    private Heap() {}

    public static long share(int parts) {
        return Runtime.getRuntime().maxMemory() / parts;
    }

    public static String words(long bytes) {
        return bytes < MB ? bytes / 1024 + " KB" : Words.number(bytes / MB) + " MB";
    }
}
