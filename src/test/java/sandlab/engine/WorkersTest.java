package sandlab.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkersTest {
    @Test
    void allThreadsTakePartAndEachItemIsDoneOnce() {
        var done = new AtomicIntegerArray(300);
        var meeting = new Phaser(3);
        Set<Integer> arrived = ConcurrentHashMap.newKeySet();
        try (var workers = new Workers(3, 1)) {
            workers.forEach(done.length(), 3, (worker, item) -> {
                if (arrived.add(worker)) {
                    meeting.arriveAndAwaitAdvance();
                }
                done.incrementAndGet(item);
            });
        }
        assertThat(arrived).containsExactlyInAnyOrder(0, 1, 2);
        assertThat(IntStream.range(0, done.length()).map(done::get)).containsOnly(1);
    }

    @Test
    void aFailureReachesTheCaller() {
        try (var workers = new Workers(2, 1)) {
            assertThatThrownBy(() -> workers.forEach(100, 2, (worker, item) -> Objects.checkIndex(item, 99)))
                    .hasMessageContaining("99");
        }
    }
}
