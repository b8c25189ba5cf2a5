package sandlab.experiment.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sandlab.Worlds;

class FolderNamesTest {
    @Test
    void eachExperimentFindsItsOwnFolderAgain(@TempDir Path parent) {
        List<String> names = Stream.of(4, 5, 4, 6, 5)
                .map(width -> {
                    var plan = new Plan(Worlds.document("'world': {'width': %d, 'height': 4}".formatted(width)));
                    Path folder = FolderNames.firstFreeFor(plan, parent.resolve("world"));
                    new SweepFolder(folder, plan, "");
                    return folder.getFileName().toString();
                })
                .toList();
        assertThat(names).containsExactly("world", "world-2", "world", "world-3", "world-2");
    }
}
