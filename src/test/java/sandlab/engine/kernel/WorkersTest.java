package sandlab.engine.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkersTest {
    @Test
    void allThreadsTakePartAndEachItemIsDoneOnce() {
        var done = new AtomicIntegerArray(300);
        var meeting = new Phaser(3);
        Set<Integer> arrived = ConcurrentHashMap.newKeySet();
        try (var workers = new Workers(3, 1, false)) {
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

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void lightWorkStaysOnTheCallingThreadUnlessThreadsAreForced(boolean forced) {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        try (var workers = new Workers(2, 1000, forced)) {
            workers.forEach(2, 2, (worker, item) -> threads.add(Thread.currentThread()));
            assertThat(threads).hasSize(forced ? 2 : 1);
            assertThat(workers.hasHelperWorked()).isEqualTo(forced);
        }
    }

    @Test
    void aFailureReachesTheCaller() {
        try (var workers = new Workers(2, 1, false)) {
            assertThatThrownBy(() -> workers.forEach(100, 2, (worker, item) -> Objects.checkIndex(item, 99)))
                    .hasMessageContaining("99");
        }
    }
}
