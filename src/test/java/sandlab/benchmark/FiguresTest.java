package sandlab.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FiguresTest {
    @Test
    void everyTableOfFiguresInThePageIsOneThatTheCommandMeasures() throws IOException {
        String page = Files.readString(Figures.PAGE);
        assertThat(page.lines().filter(line -> line.startsWith("<!--")))
                .containsExactlyElementsOf(Figures.TABLES.keySet().stream()
                        .map(name -> Table.marker(name).strip())
                        .toList());
    }

    @Test
    void aTableReplacesOnlyItsOwnRows() {
        var table = new Table(List.of("a", "b"));
        table.add(List.of("$1", "2"));
        String other = "\nText\n\n" + Table.marker("two") + "| y |\n";
        assertThat(table.replaceIn(Table.marker("one") + "| x |\n|---|\n" + other, "one"))
                .isEqualTo(Table.marker("one") + "| a | b |\n|---|---|\n| $1 | 2 |\n" + other);
        assertThatThrownBy(() -> table.replaceIn(other, "one")).hasMessageContaining("one");
    }

    @Test
    void everySceneOpens() {
        assertThat(Stream.concat(TimeTables.REAL_SCENES.stream(), TimeTables.HARD_SCENES.stream()))
                .allSatisfy(name ->
                        assertThat(Scenes.open(name).scenario().world().width()).isGreaterThanOrEqualTo(256));
        assertThat(Scenes.open("reactions-1000").scenario().automaton().reactions())
                .hasSizeGreaterThanOrEqualTo(1000);
    }
}
