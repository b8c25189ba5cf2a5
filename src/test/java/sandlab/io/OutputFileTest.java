package sandlab.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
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
    @DisabledOnOs(OS.WINDOWS)
    void aPrivateFileStaysPrivate() throws IOException {
        Path path = Files.writeString(folder.resolve("out.txt"), "old");
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-------"));
        OutputFile.save(path, file -> file.writeLine("new"));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                .isEqualTo("rw-------");
    }

    @Test
    void aFileIsReplacedOnlyByWhoeverMayWriteIt() throws IOException {
        Path path = Files.writeString(folder.resolve("out.txt"), "old");
        assertThat(path.toFile().setReadOnly()).isTrue();
        // The administrator still may.
        if (Files.isWritable(path)) {
            OutputFile.save(path, file -> file.writeLine("new"));
            assertThat(path).hasContent("new");
        } else {
            assertThatThrownBy(() -> new OutputFile(path)).hasMessageContaining("permission denied");
            assertThat(path).hasContent("old");
        }
    }

    @Test
    void textNeverBecomesAFormulaAndNumbersStayNumbers() {
        assertThat(Csv.row(List.of(-1, "=SUM(A1)", "a,b", 0.5))).isEqualTo("-1,'=SUM(A1),\"a,b\",0.5");
    }
}
