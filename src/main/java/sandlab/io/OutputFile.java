package sandlab.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;

/**
 * A file that appears whole or not at all. It is written under another name and moved into place by
 * {@link #commit}, so a failed run leaves an older file as it was. Opening it first shows a bad path before the run.
 */
public final class OutputFile implements AutoCloseable {
    @FunctionalInterface
    public interface Writing {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Those to clear away if the program is stopped. {@code deleteOnExit} would remember every name for ever. */
    private static final Set<Path> OPEN_DRAFTS = ConcurrentHashMap.newKeySet();

    static {
        Runnable cleanUp = () -> OPEN_DRAFTS.forEach(draft -> FileUtils.deleteQuietly(draft.toFile()));
        Runtime.getRuntime().addShutdownHook(new Thread(cleanUp));
    }

    private final Path givenPath;
    private final Path target;
    private final Path draft;
    private final OutputStream out;

    public OutputFile(Path file) {
        givenPath = file;
        try {
            // A device or a pipe is written to and never replaced, even where /dev/stdout leads to a file.
            boolean isStream =
                    file.toAbsolutePath().normalize().toString().matches("/dev/std(out|err)|/(dev|proc/self)/fd/.*")
                            || (Files.exists(file) && !Files.isRegularFile(file));
            target = !isStream && Files.exists(file) ? file.toRealPath() : file;
            // Moving a draft into place would get round a file's being read-only.
            if (Files.exists(target) && !Files.isWritable(target)) {
                throw new AccessDeniedException(target.toString());
            }
            draft = isStream ? target : target.resolveSibling(".sandlab-" + UUID.randomUUID() + ".tmp");
            out = new BufferedOutputStream(
                    Files.newOutputStream(draft, isStream ? StandardOpenOption.APPEND : StandardOpenOption.CREATE_NEW));
        } catch (IOException e) {
            throw FileProblems.cannot("write", file, e);
        }
        if (isDraft()) {
            OPEN_DRAFTS.add(draft);
        }
    }

    /** Writes a whole file at once. */
    public static void save(Path path, Consumer<OutputFile> contents) {
        try (var file = new OutputFile(path)) {
            contents.accept(file);
            file.commit();
        }
    }

    public void write(Writing action) {
        try {
            action.writeTo(out);
        } catch (IOException e) {
            throw FileProblems.cannot("write", givenPath, e);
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
                keepPermissions();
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
                    OPEN_DRAFTS.remove(draft);
                }
            }
        });
    }

    /** A file that was private, or shared with a group, stays so. */
    private void keepPermissions() throws IOException {
        if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(target);
            // A memory stick gives all its files the same, and refuses to set any.
            if (!permissions.equals(Files.getPosixFilePermissions(draft))) {
                Files.setPosixFilePermissions(draft, permissions);
            }
        }
    }

    private boolean isDraft() {
        return !draft.equals(target);
    }
}
