package sandlab.experiment.sweep;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sandlab.document.ScenarioDocument;
import sandlab.experiment.recording.Recording;
import sandlab.io.FileProblems;
import sandlab.io.InputFile;
import sandlab.io.OutputFile;
import sandlab.io.ProtectedFiles;
import sandlab.json.JsonTreeParser;
import sandlab.json.Setting;
import sandlab.migration.SweepMigration;
import sandlab.text.EnumNames;
import sandlab.text.InputException;
import sandlab.text.Location;

/**
 * The folder that holds a sweep's results. Each finished run has its own file, which is written atomically. So a sweep
 * that is killed loses only the runs in progress, and shards need no locks.
 */
public final class SweepFolder {
    static final String RUNS = "runs.csv";
    static final String SUMMARY = "summary.csv";
    static final String REPORT = "report.html";
    static final String SCENARIO = "scenario.json";
    static final String SERIES = "series.csv";
    static final String TIMINGS = "timings.csv";
    static final String SCRIPT = "job.sh";
    static final String GRAPHS = "graphs";
    static final String FITS = "fits.csv";

    /** The sub-folder with a copy of the scenario for each submission to Slurm. */
    static final String JOBS = "jobs";

    private static final String MANIFEST = Manifest.FILE;
    private static final List<String> OUTPUTS = List.of(
            RUNS,
            SUMMARY,
            REPORT,
            SCENARIO,
            SERIES,
            TIMINGS,
            SCRIPT,
            GRAPHS + "/graph-1.svg",
            GRAPHS + "/graph-1.csv",
            GRAPHS + "/" + FITS);

    private final Path folder;
    private final Plan plan;
    /** Whether the sweep was started from one of the folder's own copies of the scenario. It then leaves {@code scenario.json} as it is. */
    private final boolean isOwnCopy;

    /** What a new folder for this plan would say of itself. */
    private final Manifest wanted;

    private Manifest manifest;

    /** Whether the folder holds another model's runs of a shipped scenario that has been changed since. None of them can be used. */
    private boolean isOutdated;

    /** Creates the folder, or reopens it. Throws if it holds another scenario's results, or one of the inputs. */
    public SweepFolder(Path folder, Plan plan, String command) {
        this.folder = folder;
        this.plan = plan;

        Path source = Path.of(plan.document().source()).toAbsolutePath();
        isOwnCopy = ProtectedFiles.isSameFile(source, file(SCENARIO))
                || ProtectedFiles.isSameFile(source.resolveSibling("."), file(JOBS));
        Stream.concat(OUTPUTS.stream(), Stream.of(MANIFEST))
                .filter(name -> !(isOwnCopy && name.equals(SCENARIO)))
                .forEach(name -> checkIsNoInput(file(name)));
        wanted = new Manifest(
                plan.document().scenario().model(),
                Fingerprint.of(plan.document()).hash(),
                command);
        if (!Files.exists(file(MANIFEST))) {
            checkNothingIsOverwritten();
            makeFolder("runs");
            OutputFile.save(file(MANIFEST), wanted::writeTo);
        }
        manifest = Manifest.read(file(MANIFEST));
        if (isOfAnotherModel() ? !holdsThisScenario() : !manifest.fingerprint().equals(wanted.fingerprint())) {
            isOutdated = isOfAnotherModel()
                    && !plan.document().isFromFile()
                    && storedScenario()
                            .scenario()
                            .name()
                            .equals(plan.document().scenario().name());
            if (!isOutdated) {
                throw anotherScenario();
            }
        }
        if (!isOfAnotherModel()) {
            prepare();
        }
    }

    private InputException anotherScenario() {
        return problem("this folder holds the results of another scenario: " + describeDifference()
                + ". Choose a new folder, or delete this one");
    }

    private void prepare() {
        makeFolder("runs");
        if (!isOwnCopy) {
            OutputFile.save(file(SCENARIO), plan.document()::writeTo);
        }
    }

    /** Returns the model of the runs in the folder. */
    public int model() {
        return manifest.model();
    }

    /** Whether the runs in the folder were made by another model than today's. No run can then be added to them. */
    public boolean isOfAnotherModel() {
        return manifest.model() != wanted.model();
    }

    /**
     * Call this before doing any run. If the folder is of another model and lacks a run of the plan, its results are moved into a
     * sub-folder, so that the whole sweep is done again. Returns what to tell the user, unless the folder was of today's model.
     */
    public Optional<String> makeRoomForRuns() {
        if (!isOfAnotherModel()) {
            return Optional.empty();
        }
        String old = "the runs in this folder were made by model " + manifest.model();
        if (!isOutdated
                && Shard.WHOLE.runsOf(plan).stream()
                        .allMatch(run ->
                                find(run).isPresent() || plan.problemOf(run).isPresent())) {
            return Optional.of(old + ". None is missing, so they are reported as they are. For model " + wanted.model()
                    + ", choose a new folder.");
        }
        Optional<Path> archive = ModelArchive.moveAside(folder, wanted);
        manifest = Manifest.read(file(MANIFEST));
        isOutdated = false;
        prepare();
        return archive.map(path -> old + ", and some are missing. They have been moved to " + path
                + ", and the whole sweep is done again with model " + wanted.model() + ".");
    }

    /** Returns the text of the scenario that the runs were made from. */
    String scenarioText() {
        return isOfAnotherModel()
                ? InputFile.text(file(SCENARIO))
                : plan.document().text();
    }

    private boolean holdsThisScenario() {
        ScenarioDocument stored = storedScenario();
        List<Setting> edition = plan.document().isFromFile()
                ? List.of()
                : SweepMigration.toShippedEdition(JsonTreeParser.parse(SCENARIO, InputFile.text(file(SCENARIO))));
        return Stream.of(stored, stored.with(edition))
                .anyMatch(document -> Fingerprint.of(document).hash().equals(wanted.fingerprint()));
    }

    private ScenarioDocument storedScenario() {
        return ScenarioDocument.read(file(SCENARIO));
    }

    public Path report() {
        return file(REPORT);
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    String firstCommand() {
        return manifest.command();
    }

    /** Returns the stored record of a run. A missing or unreadable file means that the run has not been done. */
    Optional<RunRecord> find(Plan.Run run) {
        if (isOutdated) {
            throw anotherScenario();
        }
        boolean keepsSeries = plan.spec().every() > 0;
        try {
            return Optional.of(recordFile(run))
                    .filter(file -> Files.exists(file) && (!keepsSeries || Files.exists(seriesFile(run))))
                    .filter(file -> plan.recordings().stream().allMatch(kind -> Files.exists(dataFile(run, kind))))
                    .map(RunRecord::read)
                    .filter(record -> record.model() == manifest.model());
        } catch (InputException damaged) {
            return Optional.empty();
        }
    }

    /** Returns the number of finished runs in the folder that are not among the given outcomes. */
    public long countOthers(List<RunOutcome> outcomes) {
        try (Stream<Path> files = Files.list(file("runs"))) {
            return files.filter(file -> file.toString().endsWith(".json")).count()
                    - outcomes.stream()
                            .map(outcome -> recordFile(outcome.run()))
                            .filter(Files::exists)
                            .count();
        } catch (IOException e) {
            throw FileProblems.cannot("read", file("runs"), e);
        }
    }

    /** Throws if doing a run would replace an input, as when the picture of one run is the image of another. */
    void checkReplacesNoInput(Plan.Run run) {
        filesOf(run).forEach(this::checkIsNoInput);
    }

    /** Whether a failure is about one of the files that a run writes, as when the disk is full. */
    boolean isAboutFileOf(Plan.Run run, InputException failure) {
        String place = failure.problems().get(0).location().source();
        return filesOf(run).anyMatch(file -> file.toString().equals(place));
    }

    private Stream<Path> filesOf(Plan.Run run) {
        return Stream.concat(
                Stream.of(recordFile(run), frameFile(run), seriesFile(run)),
                plan.recordings().stream().map(kind -> dataFile(run, kind)));
    }

    private void checkIsNoInput(Path output) {
        if (Files.exists(output)) {
            plan.inputs().check(output);
        }
    }

    void save(Plan.Run run, RunRecord record) {
        OutputFile.save(recordFile(run), out -> record.writeTo(out, run.settings()));
    }

    Path frameFile(Plan.Run run) {
        return runFile(run, ".png");
    }

    Path seriesFile(Plan.Run run) {
        return runFile(run, ".csv");
    }

    Path dataFile(Plan.Run run, Recording kind) {
        return runFile(run, "." + EnumNames.of(kind) + kind.extension);
    }

    Path graphFile(String name) {
        return makeFolder(GRAPHS).resolve(name);
    }

    /** Deletes the graphs of an earlier report, which may have had more or other ones. */
    void clearGraphs() {
        try (Stream<Path> files = Files.exists(file(GRAPHS)) ? Files.list(file(GRAPHS)) : Stream.empty()) {
            for (Path old : files.filter(
                            path -> path.getFileName().toString().matches("graph-\\d+\\.(svg|csv)|fits\\.csv"))
                    .toList()) {
                checkIsNoInput(old);
                Files.deleteIfExists(old);
            }
        } catch (IOException e) {
            throw FileProblems.cannot("write", file(GRAPHS), e);
        }
    }

    Path makeFolder(String name) {
        try {
            return Files.createDirectories(file(name));
        } catch (IOException e) {
            String cause = e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
            throw problem("cannot create this folder: " + (Files.isRegularFile(folder) ? "it is a file" : cause));
        }
    }

    private String describeDifference() {
        List<String> keys = Files.exists(file(SCENARIO))
                ? Fingerprint.of(plan.document()).keysThatDifferFrom(Fingerprint.of(storedScenario()))
                : List.of();
        return keys.isEmpty()
                ? "it was started with a different --every, --from or --timed"
                : "its " + SCENARIO + " differs in " + String.join(", ", keys);
    }

    private Path recordFile(Plan.Run run) {
        return runFile(run, ".json");
    }

    private Path runFile(Plan.Run run, String extension) {
        return file("runs").resolve(plan.keyOf(run) + extension);
    }

    /**
     * Refuses a folder that has files with our names but no {@code sweep.json}. It looks for {@code sweep.json} after
     * finding each file, because another shard may be creating them now.
     */
    private void checkNothingIsOverwritten() {
        for (String name : OUTPUTS) {
            if (Files.exists(file(name)) && !Files.exists(file(MANIFEST))) {
                throw problem(
                        "this is not a sweep folder, and its " + name + " would be overwritten; choose a new folder");
            }
        }
    }

    /** The error for a file of one run that cannot be understood. */
    static InputException damaged(Path file) {
        return new InputException(
                Location.of(file.toString()), "this file is damaged; delete it, and its run will be done again");
    }

    private InputException problem(String message) {
        return new InputException(Location.of(folder.toString()), message);
    }
}
