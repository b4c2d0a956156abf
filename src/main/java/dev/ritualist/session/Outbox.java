package dev.ritualist.session;

import dev.ritualist.journal.Journal;
import dev.ritualist.rules.Refusal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** Holds whatever a session has to say until the writes that it depends on are on disk. */
final class Outbox {
    private record Item(long afterWrites, Runnable send, Consumer<Refusal> fail) {}

    private final Deque<Item> items = new ArrayDeque<>();
    private final Journal.Lane lane = new Journal.Lane();
    private long begun;
    private long finished;

    Journal.Lane lane() {
        return lane;
    }

    void add(Runnable send, Consumer<Refusal> fail) {
        if (isIdle()) {
            send.run();
        } else {
            items.add(new Item(begun, send, fail));
        }
    }

    void writeBegun() {
        begun++;
    }

    void writeFinished() {
        finished++;
        while (!items.isEmpty() && items.peek().afterWrites <= finished) {
            items.remove().send.run();
        }
    }

    void fail(Refusal why) {
        items.forEach(item -> item.fail.accept(why));
        items.clear();
    }

    boolean isIdle() {
        return finished == begun && items.isEmpty();
    }
}
