package sandlab.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
    @TempDir
    Path folder;

    @Test
    void theOldFileStaysUntilTheNewOneIsCommitted() throws IOException {
        Path path = Files.writeString(folder.resolve("out.txt"), "old");
        try (var file = new OutputFile(path)) {
            file.writeLine("abandoned");
        }
        assertThat(path).hasContent("old");
        try (var file = new OutputFile(path)) {
            file.writeLine("new");
            file.commit();
        }
        assertThat(path).hasContent("new");
        assertThat(folder.toFile().list()).containsExactly("out.txt");
    }

    @Test
    void textNeverBecomesAFormulaAndNumbersStayNumbers() {
        assertThat(Csv.row(List.of(-1, "=SUM(A1)", "a,b", 0.5))).isEqualTo("-1,'=SUM(A1),\"a,b\",0.5");
    }
}
