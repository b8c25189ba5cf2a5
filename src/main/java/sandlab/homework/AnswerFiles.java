package sandlab.homework;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import sandlab.document.ScenarioDocument;
import sandlab.io.FileProblems;
import sandlab.io.InputFile;
import sandlab.io.ProtectedFiles;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.Problem;

/** The files to mark. Whatever a student may have handed in gets a mark, also if it has the wrong name or cannot be read. */
public final class AnswerFiles {
    private final ScenarioDocument task;

    /** The path of each answer as the user would write it, by its absolute path. */
    private final Map<Path, Path> answers = new LinkedHashMap<>();

    private final Set<Path> foundInFolders = new HashSet<>();
    private final List<Problem> notes = new ArrayList<>();

    /** Takes each file as it is, and searches each folder with its sub-folders. Throws if that gives no answer. */
    public AnswerFiles(List<Path> given, ScenarioDocument task) {
        this.task = task;
        for (Path path : given) {
            if (Files.isDirectory(path)) {
                addFolder(path);
            } else {
                answers.putIfAbsent(absolute(path), path);
            }
        }
        if (answers.isEmpty()) {
            throw new InputException(Location.of(given.get(0).toString()), "there is no answer in this folder");
        }
    }

    /** Returns the files that a table of marks must not replace. */
    public ProtectedFiles inputs() {
        return new ProtectedFiles(Set.copyOf(answers.values()));
    }

    /**
     * Marks the answers one after another.
     *
     * @param onMark is called with each mark as soon as it is known
     * @param progress is called before each step, with the share of the files that are done. It may throw to cancel the marking
     */
    public List<Mark> markAll(Marker marker, Consumer<Mark> onMark, DoubleConsumer progress) {
        List<Mark> marks = new ArrayList<>();
        Set<Path> painted = new HashSet<>();
        task.inputFiles().paths().forEach(file -> painted.add(absolute(file)));
        for (Path file : answers.values()) {
            if (foundInFolders.contains(file) && painted.contains(absolute(file))) {
                note(file, "it is an image, a pattern or an array of another file");
                continue;
            }
            Runnable report = () -> progress.accept((double) marks.size() / answers.size());
            report.run();
            Mark mark = marker.mark(
                    file.toString(),
                    () -> {
                        ScenarioDocument answer = read(file);
                        Marker.markedPartOf(answer).inputFiles().paths().forEach(used -> painted.add(absolute(used)));
                        return answer;
                    },
                    report);
            marks.add(mark);
            onMark.accept(mark);
        }
        return marks;
    }

    /** Names each file that has got no mark, and says why. Call this after {@link #markAll}. */
    public List<Problem> notes() {
        return List.copyOf(notes);
    }

    /** An answer is JSON under any name. So a file that ends in .txt is not read as a pattern here. */
    private ScenarioDocument read(Path file) {
        // Reading a named pipe could wait for ever.
        if (foundInFolders.contains(file) && Files.exists(file) && !Files.isRegularFile(file)) {
            throw new InputException(
                    Location.of(file.toString()),
                    Files.isDirectory(file)
                            ? "no answer can be read from this folder"
                            : "this is not an ordinary file");
        }
        return ScenarioDocument.parse(file.toString(), InputFile.text(file));
    }

    /** The likely answers come first. After them it is known which of the other files are only their images. */
    private void addFolder(Path folder) {
        List<Path> files = filesIn(folder);
        files.sort(Comparator.comparing(
                        (Path file) -> !nameOf(file).toLowerCase(Locale.ROOT).contains(".json"))
                .thenComparing(Comparator.naturalOrder()));
        for (Path file : files) {
            if (nameOf(file).matches("\\.sandlab-.*\\.tmp")) {
                // This is the draft of the table that is being written.
                continue;
            }
            if (isHidden(file)) {
                note(file, "it is hidden");
            } else if (!isTableOfMarks(file) && !isTask(file)) {
                answers.putIfAbsent(absolute(file), file);
                foundInFolders.add(file);
            }
        }
    }

    private boolean isTask(Path file) {
        return task.isFromFile() && ProtectedFiles.isSameFile(file, Path.of(task.source()));
    }

    private void note(Path file, String reason) {
        notes.add(new Problem(Location.of(file.toString()), "note: not marked, because " + reason));
    }

    private static boolean isTableOfMarks(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        String heading = String.join(",", Mark.COLUMNS);
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(heading.length()), StandardCharsets.UTF_8).equals(heading);
        } catch (IOException reportedInItsMark) {
            return false;
        }
    }

    /** Lists the files. A sub-folder is listed in place of its files if it is hidden, empty or cannot be read. */
    private static List<Path> filesIn(Path folder) {
        List<Path> files = new ArrayList<>();
        var visitor = new SimpleFileVisitor<Path>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                if (inner.equals(folder) || !isHidden(inner)) {
                    return FileVisitResult.CONTINUE;
                }
                files.add(inner);
                return FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                files.add(file);
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                files.add(file);
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult postVisitDirectory(Path inner, @Nullable IOException failure) {
                if (!inner.equals(folder)
                        && (files.isEmpty() || !files.get(files.size() - 1).startsWith(inner))) {
                    files.add(inner);
                }
                return FileVisitResult.CONTINUE;
            }
        };
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
        } catch (IOException e) {
            throw FileProblems.cannot("read", folder, e);
        }
        return files;
    }

    private static boolean isHidden(Path file) {
        return nameOf(file).startsWith(".");
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
