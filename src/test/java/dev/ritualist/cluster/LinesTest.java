package dev.ritualist.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class LinesTest {
    private final List<String> heard = new ArrayList<>();
    private final List<Frame> inTheAir = new ArrayList<>();
    private final Deque<Runnable> later = new ArrayDeque<>();
    private final Lines ash = lines("ash");
    private final Lines birch = lines("birch");
    private long now;

    @Test
    void lettersArriveInOrderAndALostHeartbeatIsNoLoss() {
        ash.beat(Set.of("birch"));
        inTheAir.clear();
        send(1, 2);
        carry();
        assertThat(heard).containsExactly("birch hears 1", "birch hears 2");
    }

    @Test
    void theNextHeartbeatShowsThatALetterWasLostAndBothEndsLearnOfIt() {
        send(1);
        inTheAir.clear();
        ash.beat(Set.of("birch"));
        carry();
        assertThat(heard).containsExactly("birch cuts ash", "ash hears Forgotten[]");
        heard.clear();
        send(2);
        carry();
        assertThat(heard).containsExactly("birch hears 2");
    }

    @Test
    void aSilentNodeIsCutOnceAndIsToldSoWhenItIsHeardAgain() {
        ash.beat(Set.of("birch"));
        carry();
        now += 3001;
        birch.beat(Set.of("ash"));
        birch.beat(Set.of("ash"));
        assertThat(heard).containsExactly("birch cuts ash");
        assertThat(birch.hears("ash")).isFalse();
        ash.beat(Set.of("birch"));
        carry();
        assertThat(heard).endsWith("ash hears Forgotten[]");
        assertThat(birch.hears("ash")).isTrue();
    }

    private void send(long... numbers) {
        LongStream.of(numbers).forEach(number -> ash.send("birch", new Letter.Answered(number, null)));
        later.remove().run();
    }

    private void carry() {
        while (!inTheAir.isEmpty()) {
            Frame frame = inTheAir.remove(0);
            (frame.from().equals("ash") ? birch : ash).receive(frame);
            while (!later.isEmpty()) {
                later.remove().run();
            }
        }
    }

    private Lines lines(String self) {
        return new Lines(self, (to, frame) -> inTheAir.add(frame), later::add, () -> now, new Lines.Listener() {
            @Override
            public void hear(String node, Letter letter) {
                heard.add(self + " hears " + (letter instanceof Letter.Answered answer ? answer.number() : letter));
            }

            @Override
            public void cut(String node) {
                heard.add(self + " cuts " + node);
            }
        });
    }
}
