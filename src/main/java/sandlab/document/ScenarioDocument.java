package sandlab.document;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sandlab.engine.Mode;
import sandlab.io.BuiltIn;
import sandlab.io.InputFile;
import sandlab.io.OutputFile;
import sandlab.io.ProtectedFiles;
import sandlab.io.ScenarioFile;
import sandlab.json.Json;
import sandlab.json.JsonDiff;
import sandlab.json.JsonSplicer;
import sandlab.json.Setting;
import sandlab.json.Spelling;
import sandlab.json.WholeFormula;
import sandlab.material.Materials;
import sandlab.migration.Migrations;
import sandlab.reader.PaintSource;
import sandlab.reader.Parameter;
import sandlab.reader.ScenarioReader;
import sandlab.reader.checkpoint.CheckpointSection;
import sandlab.scenario.Edit;
import sandlab.scenario.Note;
import sandlab.scenario.Scenario;
import sandlab.scenario.Task;
import sandlab.sim.Timeline;
import sandlab.text.InputException;
import sandlab.text.Problem;

/** An immutable scenario file: its parsed JSON and any overrides, in today's format. The contents are checked when first needed. */
public final class ScenarioDocument {
    private final Origin origin;

    /** The file with its overrides, but still in its own format. Further overrides are applied to this. */
    private final Json overridden;

    private final Json tree;
    private final List<Problem> droppedKeys;
    private final List<Setting> overrides;

    /** The document without any override, or null if that is this document. */
    private final @Nullable ScenarioDocument original;

    /** Cached, because reading a checkpoint's cells takes much time and memory. */
    private @Nullable DocumentContents contents;

    private ScenarioDocument(Origin origin) {
        this(origin, origin.start().tree(), List.of(), null);
    }

    private ScenarioDocument(
            Origin origin, Json overridden, List<Setting> overrides, @Nullable ScenarioDocument original) {
        this.original = original;
        this.origin = origin;
        this.overridden = overridden;
        Migrations.Migrated migrated = origin.migrate(overridden);
        tree = migrated.tree();
        droppedKeys = Stream.concat(origin.start().dropped().stream(), migrated.dropped().stream())
                .toList();
        this.overrides = overrides;
    }

    /** Opens a file or, if there is no such file, the shipped scenario of that name. */
    public static ScenarioDocument open(String pathOrName) {
        Optional<Shipped> shipped = Shipped.named(pathOrName);
        List<String> names = Shipped.all().stream().map(Shipped::name).toList();
        return ScenarioFile.find(pathOrName, shipped.isPresent(), names)
                .map(ScenarioDocument::read)
                .orElseGet(() -> shipped.orElseThrow().document());
    }

    /** Reads a scenario, a checkpoint or a pattern. A pattern gives a scenario that runs it under its own rule. */
    public static ScenarioDocument read(Path file) {
        ScenarioFile read = ScenarioFile.read(file);
        String source = file.toString();
        Origin.Kind kind = read.generated() ? Origin.Kind.PATTERN_FILE : Origin.Kind.SCENARIO_FILE;
        return new ScenarioDocument(Origin.parse(source, kind, read.text(), defaultReader(source)));
    }

    /** Parses text. Its problems will be reported under the name {@code source}. */
    public static ScenarioDocument parse(String source, String text) {
        return parse(source, text, defaultReader(source));
    }

    /** Parses text with the given reader, which brings its own images and catalogue. No file is opened. */
    public static ScenarioDocument parse(String source, String text, ScenarioReader reader) {
        return new ScenarioDocument(Origin.parse(source, Origin.Kind.TEXT, text, reader));
    }

    private static ScenarioReader defaultReader(String source) {
        return new ScenarioReader(new PaintFiles(source), BuiltIn.CATALOGUE);
    }

    /** Returns the overrides that have been applied, in order. */
    public List<Setting> overrides() {
        return overrides;
    }

    public String source() {
        return origin.source();
    }

    /** Turns the scenario's name into a file name without an extension. */
    public String fileName() {
        String lowerCase = scenario().name().toLowerCase(Locale.ROOT);
        // In a browser, \p{N} does not exist.
        String name =
                lowerCase.replaceAll("[^\\p{L}\\p{Nd}\\p{Nl}\\p{No}]+", "-").replaceAll("^-|-$", "");
        return name.isEmpty() ? "sandlab" : name.substring(0, Math.min(name.length(), 60));
    }

    /** Returns whether {@link #source} is the path of a file that the document was read from. */
    public boolean isFromFile() {
        return origin.kind() != Origin.Kind.TEXT;
    }

    public ScenarioDocument with(List<Setting> settings) {
        if (settings.isEmpty()) {
            return this;
        }
        Json changed = overridden;
        for (Setting setting : settings) {
            changed = PatternChange.apply(setting, changed, origin.reader().paintSource());
        }
        List<Setting> all = Stream.concat(overrides.stream(), settings.stream()).toList();
        return new ScenarioDocument(origin, changed, all, original());
    }

    /** Returns a copy in which the overrides of the given paths are undone. */
    public ScenarioDocument withoutOverridesOf(Set<String> paths) {
        Stream<Setting> kept = overrides.stream().filter(setting -> !paths.contains(setting.path()));
        return original().with(kept.toList());
    }

    private ScenarioDocument original() {
        return original == null ? this : original;
    }

    /** Returns the text in today's format, with any overrides written into it. Its comments and layout are kept. */
    public String text() {
        return isAsWritten() ? origin.text() : JsonSplicer.splice(origin.text(), origin.parsed(), tree);
    }

    @SuppressWarnings("ReferenceEquality") // Each override and each migration makes a new tree.
    private boolean isAsWritten() {
        return tree == origin.parsed();
    }

    /** Returns a copy on which further overrides act as they would on its saved text. Errors still point at the original file. */
    public ScenarioDocument asIfSaved() {
        return new ScenarioDocument(origin.startingFrom(new Migrations.Migrated(tree, droppedKeys)));
    }

    /** Returns a document with another text. It has the same source, and reads no image or pattern a second time. */
    public ScenarioDocument withText(String text) {
        return new ScenarioDocument(Origin.parse(source(), origin.kind(), text, origin.reader()));
    }

    /** Returns the document that {@link #text} gives when it is read. It has no overrides. */
    public ScenarioDocument reparsed() {
        return isAsWritten() ? this : withText(text());
    }

    /** Returns the document as it is after saving it to a file: it belongs to that file, and holds its paint files. */
    public ScenarioDocument savedAs(Path file) {
        String text = withFilesEmbedded().text();
        return new ScenarioDocument(Origin.parse(file.toString(), Origin.Kind.SCENARIO_FILE, text, origin.reader()));
    }

    /** Returns the paths at which another document differs from this one, except those in {@code allowed}. */
    public List<String> differencesFrom(ScenarioDocument other, List<String> allowed) {
        return JsonDiff.paths(withFilesHashed().tree, other.withFilesHashed().tree, allowed);
    }

    /** Returns a copy that is only for comparing: each image, pattern and array is replaced by a hash of its contents. */
    public ScenarioDocument withFilesHashed() {
        return readPaintFiles()
                .map(files -> with(files.hashingOverrides(tree)))
                .orElse(this)
                .without(PaintSource.FILES);
    }

    Json tree() {
        return tree;
    }

    /** Returns a top-level value as it is written, without checking the document. */
    public Optional<Json> member(String key) {
        return tree.member(key);
    }

    /** Returns the items of the list {@code events} as they are written. */
    public List<Json> events() {
        return member("events").map(Json::items).orElse(List.of());
    }

    /** Returns a copy with the edits appended to its events. See {@link Events#append}. */
    public ScenarioDocument withEvents(List<Edit> edits, Materials materials) {
        return new Events(this).append(edits, materials);
    }

    /** Returns a copy that is a checkpoint of the timeline. Add the timeline's edits as events before calling this. */
    public ScenarioDocument withCheckpoint(Timeline timeline) {
        return withoutSavedWorld().withMember(CheckpointSection.KEY, CheckpointSection.toJson(timeline));
    }

    public ScenarioDocument withoutCheckpoint() {
        return without(CheckpointSection.KEY);
    }

    public ScenarioDocument withoutSavedWorld() {
        return without(SavedSection.KEY);
    }

    /** Returns a copy without a top-level key. */
    ScenarioDocument without(String key) {
        return tree.member(key).isEmpty() ? this : without(List.of(key));
    }

    /** Writes the text with its images and patterns embedded. */
    public void writeTo(OutputFile file) {
        ScenarioFile.write(SavedSection.textThatFits(withFilesEmbedded(), ScenarioFile::canBeOpened), file);
    }

    ScenarioDocument without(List<String> paths) {
        return with(paths.stream()
                .map(path -> new Setting(source(), path, Setting.UNSET))
                .toList());
    }

    /** Returns a copy in which a top-level key has a value that {@link Json#of} accepts. */
    public ScenarioDocument withMember(String key, Object value) {
        return with(List.of(new Setting("your " + key, key, Json.of(value).source())));
    }

    /** Returns the scenario with dirty-rect as its default mode, so that there are dirty rectangles to show. */
    public Scenario scenarioForDisplay() {
        Scenario scenario = scenario();
        Optional<Json> mode = tree.member("engine").flatMap(engine -> engine.member("mode"));
        return mode.isPresent()
                ? scenario
                : scenario.withEngine(scenario.engine().withMode(Mode.DIRTY_RECT));
    }

    /** Returns the scenario, or throws an {@link InputException} that lists all the problems in the document. */
    public Scenario scenario() {
        return contents().scenario();
    }

    /** Returns what the document allows, but its author probably did not mean. */
    public List<Problem> warnings() {
        return Stream.concat(migrationNotes().stream(), contents().warnings().stream())
                .toList();
    }

    /** Returns what was lost when the file was brought into today's format. A document that is read from {@link #text} has no such notes. */
    public List<Problem> migrationNotes() {
        return Migrations.noteAbout(droppedKeys);
    }

    /**
     * Returns the scenario's file, images and patterns, also those of its panes. They include the files that were read for
     * other overrides of the same file.
     */
    public ProtectedFiles inputFiles() {
        Stream<Path> own = isFromFile() ? Stream.of(Path.of(source())) : Stream.empty();
        Stream<Path> named = readPaintFiles().stream().flatMap(PaintFiles::files);
        return new ProtectedFiles(Stream.concat(own, named).collect(Collectors.toSet()));
    }

    /** Returns the JSON Schema of scenario files. */
    public static String schema() {
        return InputFile.resource("io/scenario.schema.json");
    }

    /** Returns the parameters that get a slider in the window. */
    public List<Parameter> parameters() {
        return contents().parameters();
    }

    public Map<String, Double> parameterValues() {
        return contents().parameterValues();
    }

    /** Returns the formulas that affect a run and are read as whole numbers, by their paths. */
    public Map<String, WholeFormula> wholeFormulas() {
        return contents().wholeFormulas();
    }

    public SweepSpec sweep() {
        return contents().sweep();
    }

    /** Returns a copy that has an explicit name and embedded paint files, so that its file can be renamed or moved. */
    public ScenarioDocument selfContained() {
        if (tree.member("name").isPresent()) {
            return withFilesEmbedded();
        }
        var name = new Setting(source(), "name", Spelling.quoteWhole(scenario().name()));
        return withFilesEmbedded().with(List.of(name));
    }

    /** Removes the given paths, and returns each top-level value as JSON text that ignores the file's layout. */
    public SortedMap<String, String> membersWithout(List<String> paths) {
        SortedMap<String, String> members = new TreeMap<>();
        if (without(paths).tree instanceof Json.Struct struct) {
            struct.presentMembers()
                    .forEach(member -> members.put(
                            member.getKey(), member.getValue().value().source()));
        }
        return members;
    }

    /** Returns a copy that holds the contents of each image, pattern and array, and needs no other file. */
    public ScenarioDocument withFilesEmbedded() {
        return readPaintFiles()
                .map(files -> with(files.embeddingOverrides(tree)))
                .orElse(this);
    }

    /** Reads the scenario and each of its panes, so that all their paint files are read. Empty if there are none. */
    private Optional<PaintFiles> readPaintFiles() {
        if (!(origin.reader().paintSource() instanceof PaintFiles files) || !PaintFiles.mayBeNamedIn(tree)) {
            return Optional.empty();
        }
        view().allPanes().forEach(pane -> pane.problemsIn(this));
        return Optional.of(files);
    }

    /** Returns the pages of the lesson: the notes in the order of their steps. */
    public List<Note> notes() {
        return notesAsWritten().stream()
                .sorted(Comparator.comparingInt(Note::step))
                .toList();
    }

    List<Note> notesAsWritten() {
        return contents().notes();
    }

    public Optional<Task> task() {
        return contents().task();
    }

    public View view() {
        return contents().view();
    }

    /** Returns the panes that the window opens with, if any. Throws if the document or a pane is invalid. */
    public List<PreparedPane> panes() {
        PreparedPane.checkAll(this);
        return view().panes();
    }

    private synchronized DocumentContents contents() {
        if (contents == null) {
            contents = DocumentContents.read(tree, source(), origin.reader());
        }
        return contents;
    }
}
