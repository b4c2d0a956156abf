package dev.ritualist.dice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Dice that show the faces that a test has lined up, and fail it if they run out. */
public final class FixedDice implements DiceSource {
    private final Queue<Integer> coming = new LinkedBlockingQueue<>();
    private final List<Dice> rolled = new CopyOnWriteArrayList<>();

    public void willShow(int... faces) {
        IntStream.of(faces).forEach(coming::add);
    }

    /** Every roll made so far. */
    public List<Dice> rolled() {
        return List.copyOf(rolled);
    }

    public List<Integer> unused() {
        return List.copyOf(coming);
    }

    public void clear() {
        coming.clear();
    }

    @Override
    public List<Integer> faces(Draw draw, Dice dice) {
        if (coming.size() < dice.count()) {
            throw new IllegalStateException("The test did not expect a roll of " + dice);
        }
        List<Integer> faces =
                Stream.generate(coming::remove).limit(dice.count()).toList();
        assertThat(dice.canShow(faces)).as("%s can show %s", dice, faces).isTrue();
        rolled.add(dice);
        return faces;
    }
}
