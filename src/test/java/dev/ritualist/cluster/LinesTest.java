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
    private static final Set<String> BOTH = Set.of("ash", "birch");

    private final List<String> heard = new ArrayList<>();
    private final List<Frame> inTheAir = new ArrayList<>();
    private final Deque<Runnable> later = new ArrayDeque<>();
    private final Lines ash = lines("ash");
    private final Lines birch = lines("birch");
    private long now;

    @Test
    void lettersArriveInOrderAndALostHeartbeatIsNoLoss() {
        ash.beat(BOTH, true);
        inTheAir.clear();
        send(1, 2);
        carry();
        assertThat(heard).containsExactly("birch hears 1", "birch hears 2");
    }

    @Test
    void theNextHeartbeatShowsThatALetterWasLostAndBothEndsLearnOfIt() {
        send(1);
        inTheAir.clear();
        ash.beat(BOTH, true);
        carry();
        assertThat(heard).containsExactly("birch cuts ash", "ash hears Forgotten[]");
        heard.clear();
        send(2);
        carry();
        assertThat(heard).containsExactly("birch hears 2");
    }

    @Test
    void aSilentNodeIsCutOnceAndIsToldSoWhenItIsHeardAgain() {
        greet();
        now += 3001;
        birch.beat(BOTH, true);
        birch.beat(BOTH, true);
        assertThat(heard).containsExactly("birch cuts ash");
        assertThat(birch.reaches("ash")).isFalse();
        inTheAir.clear();
        send(1);
        carry();
        assertThat(heard).endsWith("ash hears Forgotten[]");
        assertThat(birch.reaches("ash")).isTrue();
    }

    @Test
    void aNodeIsReadyOnlyOnceItHasHeardBackFromEveryOther() {
        ash.beat(BOTH, true);
        carry();
        assertThat(birch.reaches("ash")).isFalse();
        birch.beat(BOTH, true);
        carry();
        ash.beat(Set.of("ash", "birch", "cedar"), true);
        inTheAir.remove(
                inTheAir.stream().filter(frame -> !frame.hearsYou()).findFirst().orElseThrow());
        carry();
        assertThat(birch.reaches("ash")).isTrue();
        assertThat(birch.isReady("ash")).isFalse();
        ash.beat(BOTH, true);
        carry();
        assertThat(birch.isReady("ash")).isTrue();
    }

    @Test
    void aNodeThatWasStruckOffStillHearsTheOthers() {
        greet();
        for (int second = 0; second < 10; second++) {
            now += 1000;
            ash.beat(Set.of("ash"), true);
            birch.beat(BOTH, false);
            carry();
        }
        assertThat(birch.isReady("ash")).isTrue();
        assertThat(ash.isReady("birch")).isFalse();
    }

    private void greet() {
        for (Lines node : List.of(ash, birch, ash)) {
            node.beat(BOTH, true);
            carry();
        }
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
