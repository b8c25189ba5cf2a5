package sandlab.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Properties;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sandlab.text.InputException;

/** Stores what the window keeps between launches: the user's settings, and a draft of each window's unsaved work. */
public final class UserFolder {
    private static final Pattern DRAFT = Pattern.compile("unsaved-(\\d{1,18})-.*\\.json");

    private final Path folder;
    private final Path draft;
    private final Properties settings = new Properties();

    public UserFolder(Path folder) {
        this.folder = folder;
        draft = folder.resolve("unsaved-" + ProcessHandle.current().pid() + "-" + UUID.randomUUID() + ".json");
        settings.putAll(storedSettings());
    }

    public static UserFolder inHome() {
        return new UserFolder(Path.of(System.getProperty("user.home"), ".sandlab"));
    }

    /** Returns the folder with its settings as they are stored now. */
    public UserFolder reread() {
        return new UserFolder(folder);
    }

    public String setting(String key, String defaultValue) {
        return settings.getProperty(key, defaultValue);
    }

    /** Saves one setting. Keys that another window or a later version has written to the file are kept. */
    public void saveSetting(String key, String value) {
        settings.setProperty(key, value);
        Properties stored = storedSettings();
        stored.setProperty(key, value);
        write(settingsFile(), file -> file.write(out -> stored.store(out, "sandlab's settings")));
    }

    /** Saves a setting that is only a convenience. A full or read-only home folder must not stop the user's work. */
    public void trySaveSetting(String key, String value) {
        try {
            saveSetting(key, value);
        } catch (InputException e) {
            System.getLogger("sandlab").log(System.Logger.Level.DEBUG, e);
        }
    }

    public void saveDraft(Consumer<OutputFile> contents) {
        write(draft, contents);
    }

    public void deleteDraft() {
        discard(draft);
    }

    /** Returns the drafts left by windows that did not close normally, for example after a crash. */
    public List<Path> abandonedDrafts() {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(UserFolder::isAbandoned).sorted().toList();
        } catch (IOException noFolderYet) {
            return List.of();
        }
    }

    public static void discard(Path draft) {
        try {
            Files.deleteIfExists(draft);
        } catch (IOException e) {
            throw FileProblems.cannot("delete", draft, e);
        }
    }

    /** Returns whether a draft's process has ended. A process newer than the draft has only reused the process id. */
    private static boolean isAbandoned(Path file) {
        Matcher name = DRAFT.matcher(String.valueOf(file.getFileName()));
        Instant written = Instant.ofEpochMilli(file.toFile().lastModified());
        return name.matches()
                && ProcessHandle.of(Long.parseLong(name.group(1)))
                        .filter(owner ->
                                !owner.info().startInstant().orElse(written).isAfter(written))
                        .isEmpty();
    }

    /** Reads the settings file. An unreadable file counts as empty, so that the program can still start. */
    private Properties storedSettings() {
        try (InputStream in = Files.newInputStream(settingsFile())) {
            var stored = new Properties();
            stored.load(in);
            return stored;
        } catch (IOException | IllegalArgumentException unreadable) {
            return new Properties();
        }
    }

    private Path settingsFile() {
        return folder.resolve("settings.properties");
    }

    private void write(Path file, Consumer<OutputFile> contents) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw FileProblems.cannot("write", file, e);
        }
        OutputFile.save(file, contents);
    }
}
