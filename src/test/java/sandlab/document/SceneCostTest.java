package sandlab.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;

/** The work to check a scene must not grow with the number of scenes. Work is counted as the bytes that are allocated. */
class SceneCostTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void tenTimesTheScenesTakeTenTimesTheWork(int version) {
        bytesToCheck(version, 20);
        long few = bytesToCheck(version, 20);

        assertThat(bytesToCheck(version, 200)).isLessThan(12 * few);
    }

    @Test
    void aMistakeInTheLastSceneIsStillFound() {
        String text = lecture(3, 20).text().replace("\"seed\": 19", "\"sede\": 19");

        assertThatThrownBy(ScenarioDocument.parse("a.json", text)::panes).hasMessageContaining("did you mean \"seed\"");
    }

    private static long bytesToCheck(int version, int scenes) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        lecture(version, scenes).panes();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    private static ScenarioDocument lecture(int version, int scenes) {
        String bookmarks = IntStream.range(0, scenes)
                .mapToObj("{'step': %1$d, 'panes': [{'caption': 'a'}, {'set': {'seed': %1$d}}]}"::formatted)
                .collect(Collectors.joining(", "));
        return Worlds.document("'version': %d, 'world': {'width': 8, 'height': 8}, 'view': {'bookmarks': [%s]}"
                .formatted(version, bookmarks));
    }
}
