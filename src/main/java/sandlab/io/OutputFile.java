package sandlab.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * A file that appears whole or not at all. It is written under another name and moved into place by
 * {@link #commit}, so a failed run leaves an older file as it was. Opening it first shows a bad path before the run.
 */
public final class OutputFile implements AutoCloseable {
    @FunctionalInterface
    public interface Writing {
        void to(OutputStream out) throws IOException;
    }

    private final Path named;
    private final Path target;
    private final Path draft;
    private final OutputStream out;

    public OutputFile(Path file) {
        named = file;
        try {
            // A device or a pipe is written to and never replaced, even where /dev/stdout leads to a file.
            boolean special =
                    file.toAbsolutePath().normalize().toString().matches("/dev/std(out|err)|/(dev|proc/self)/fd/.*")
                            || (Files.exists(file) && !Files.isRegularFile(file));
            target = !special && Files.exists(file) ? file.toRealPath() : file;
            draft = special ? target : target.resolveSibling(".sandlab-" + UUID.randomUUID() + ".tmp");
            out = new BufferedOutputStream(
                    Files.newOutputStream(draft, special ? StandardOpenOption.APPEND : StandardOpenOption.CREATE_NEW));
        } catch (IOException e) {
            throw InputException.cannot("write", file, e);
        }
        if (isDraft()) {
            draft.toFile().deleteOnExit();
        }
    }

    /** Writes a whole file at once. */
    public static void save(Path path, Consumer<OutputFile> contents) {
        try (var file = new OutputFile(path)) {
            contents.accept(file);
            file.commit();
        }
    }

    public void write(Writing writing) {
        try {
            writing.to(out);
        } catch (IOException e) {
            throw InputException.cannot("write", named, e);
        }
    }

    public void writeLine(String line) {
        write(stream -> stream.write((line + "\n").getBytes(StandardCharsets.UTF_8)));
    }

    public void commit() {
        write(stream -> {
            stream.close();
            if (isDraft()) {
                // Or a power cut could leave the new name on a file whose contents never reached the disk.
                try (var written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                    written.force(true);
                }
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            }
        });
    }

    /** Throws the draft away, unless it has been committed. */
    @Override
    public void close() {
        write(stream -> {
            try (stream) {
                if (isDraft()) {
                    Files.deleteIfExists(draft);
                }
            }
        });
    }

    private boolean isDraft() {
        return !draft.equals(target);
    }
}
