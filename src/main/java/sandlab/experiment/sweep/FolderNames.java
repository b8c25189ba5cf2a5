package sandlab.experiment.sweep;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Suggests a folder for a sweep whose user has not chosen one. */
public final class FolderNames {
    private FolderNames() {}

    /** Returns the first of "name", "name-2", "name-3" and so on that does not hold the results of another scenario. */
    public static Path firstFreeFor(Plan plan, Path name) {
        String fingerprint = Fingerprint.of(plan.document()).hash();
        return Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? name : Path.of(name + "-" + number))
                .filter(folder -> !Files.exists(folder.resolve(Manifest.FILE))
                        || Manifest.read(folder.resolve(Manifest.FILE))
                                .fingerprint()
                                .equals(fingerprint))
                .findFirst()
                .orElseThrow();
    }
}
