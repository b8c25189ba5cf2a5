package sandlab.api;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sandlab.document.ScenarioDocument;
import sandlab.experiment.StepColumns;
import sandlab.explain.Explainer;
import sandlab.explain.Explanation;
import sandlab.formula.Assignment;
import sandlab.formula.CellFormula;
import sandlab.grid.Cell;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.io.Csv;
import sandlab.io.FileFormat;
import sandlab.io.OutputFile;
import sandlab.io.ProtectedFiles;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.palette.Picture;
import sandlab.picture.Png;
import sandlab.reader.pattern.RleWriter;
import sandlab.scenario.Edit;
import sandlab.scenario.Paint;
import sandlab.sim.Overwrite;
import sandlab.sim.Room;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.web.page.WebPage;

/**
 * One run of a scenario, with the same cells and hashes as {@code sandlab run}. Use it from one thread at a time. Bad
 * input causes an {@link IllegalArgumentException} whose message names the place and the cause.
 */
public final class Sandbox implements AutoCloseable {
    private static final int PICTURE_SIDE = 640;

    private final ScenarioDocument document;
    private final List<Edit> edits;
    private Timeline timeline;
    private Simulation run;
    private boolean closed;
    /** Finding the extent of an endless world is slow, so it is kept until the next step. */
    private @Nullable Rect extent;

    private Sandbox(ScenarioDocument document, Timeline timeline, List<Edit> edits) {
        this.document = document;
        this.timeline = timeline;
        this.edits = new ArrayList<>(edits);
        run = timeline.run();
    }

    /** Starts a run of a scenario. */
    public static Sandbox of(Source source) {
        return Source.checked(() -> new Sandbox(
                source.document, Timeline.forSaving(Simulation.start(source.document.scenario())), List.of()));
    }

    /** Opens a scenario file, a checkpoint, a pattern ({@code .rle} or {@code .cells}) or a shipped scenario. Each override is written as for {@code --set}. */
    public static Sandbox load(String pathOrName, String... overrides) {
        return of(Source.open(pathOrName).with(overrides));
    }

    /** Reads a scenario from its JSON text. Each override is written as for {@code --set}. */
    public static Sandbox parse(String json, String... overrides) {
        return of(Source.parse("scenario", json).with(overrides));
    }

    /** Runs the given number of steps, ignoring the scenario's {@code steps} and {@code stop}. If an endless world cannot grow any further, it throws an {@link IllegalStateException}. */
    public void advance(int steps) {
        if (steps < 0) {
            throw new IllegalArgumentException("cannot advance by " + steps + " steps");
        }
        for (int i = 0; i < steps; i++) {
            advanceOnce();
        }
    }

    /** Runs up to the given number of steps, but starts no more of them after some time. Returns how many it has run, which is at least one if any was asked for. */
    public int advanceFor(int steps, int milliseconds) {
        long end = System.nanoTime() + milliseconds * 1_000_000L;
        int done = 0;
        while (done < steps && (done == 0 || System.nanoTime() < end)) {
            advanceOnce();
            done++;
        }
        return done;
    }

    /** Runs towards the scenario's end for about some time, and returns whether it has got there. */
    public boolean finishFor(int milliseconds) {
        long end = System.nanoTime() + milliseconds * 1_000_000L;
        while (!run.isFinished() && System.nanoTime() < end) {
            advanceOnce();
        }
        return run.isFinished();
    }

    /** Returns a separate run that goes on exactly as this one would. */
    public Sandbox copy() {
        return new Sandbox(document, timeline.copy(), edits);
    }

    /** Runs until the scenario's {@code steps} is reached or its {@code stop} condition is met. */
    public void finish() {
        while (!run.isFinished()) {
            advanceOnce();
        }
    }

    private void advanceOnce() {
        if (!run.hasRoom()) {
            throw new IllegalStateException(Room.tooLarge(step()));
        }
        extent = null;
        try {
            requireOpen().advance();
        } catch (InputException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    private Rect extent() {
        if (extent == null) {
            extent = run.cells().extent();
        }
        return extent;
    }

    /** Returns the number of steps completed so far. */
    public int step() {
        return run.step();
    }

    /** Returns the width of the world. An endless world grows, so that it always holds all matter. */
    public int width() {
        return extent().width();
    }

    public int height() {
        return extent().height();
    }

    /** Returns the x of the first column of {@link #cells}. It is 0, unless matter lies beyond an endless left edge. */
    public int left() {
        return extent().x();
    }

    /** Returns the y of the first row of {@link #cells}. It is 0, unless matter lies beyond an endless top edge. */
    public int top() {
        return extent().y();
    }

    /** Returns the name of a cell's material: "empty" if it has none, and "body" if a body covers the cell. */
    public String materialAt(int x, int y) {
        if (!run.cells().space().contains(x, y)) {
            throw new IllegalArgumentException(
                    new Point(x, y) + " lies outside the world, which is " + width() + " by " + height());
        }
        return run.scenario().materials().get(run.cells().materialAt(x, y)).name();
    }

    /** Returns the names of all materials, with "empty" first and "body" last. {@link #cells} gives positions in this list. */
    public List<String> materials() {
        return run.scenario().materials().all().stream().map(Material::name).toList();
    }

    /** Returns the material of every cell, as {@code cells[y - top()][x - left()]}. Each number is a position in {@link #materials}. */
    public int[][] cells() {
        int[][] rows = new int[height()][width()];
        for (int y = 0; y < rows.length; y++) {
            int[] row = rows[y];
            run.cells().readRow(left(), top() + y, row.length, row);
            Arrays.setAll(row, x -> Cell.material(row[x]));
        }
        return rows;
    }

    /** Puts all {@link #cells} into a buffer, row by row, with one unsigned byte for each. */
    public void readCells(ByteBuffer into) {
        new CellBuffers(run, extent()).readMaterials(into);
    }

    /** Replaces all cells at once by those of a buffer that is laid out as for {@link #readCells}. Cells that keep their material are not touched, and neither are those under a body. */
    public void writeCells(ByteBuffer from) {
        byte[] ids = new CellBuffers(run, extent()).checkedMaterials(from);
        overwrite(cells -> cells.materials(extent(), ids));
    }

    /** Puts all numbers of one value into a buffer, row by row. */
    public void readValues(String name, FloatBuffer into) {
        new CellBuffers(run, extent()).readNumbers(valueNamed(name), into);
    }

    /** Replaces all numbers of one value at once. A value that moves is set only on grains. */
    public void writeValues(String name, FloatBuffer from) {
        float[] numbers = new CellBuffers(run, extent()).checkedNumbers(valueNamed(name), from);
        overwrite(cells -> cells.numbers(extent(), valueNamed(name), numbers));
    }

    private void overwrite(Consumer<Overwrite> change) {
        timeline = requireOpen().overwrite(change);
        run = timeline.run();
        extent = null;
    }

    /** Returns the names of the scenario's values. */
    public List<String> valueNames() {
        return run.cells().values().all().stream().map(CellValue::name).toList();
    }

    /** Returns the number that one value has in every cell, as {@code numbers[y - top()][x - left()]}. */
    public float[][] values(String name) {
        CellValue value = valueNamed(name);
        float[][] rows = new float[height()][width()];
        for (int y = 0; y < rows.length; y++) {
            run.cells().readNumbers(value, left(), top() + y, width(), rows[y]);
        }
        return rows;
    }

    /**
     * Writes a checkpoint of the current step, with all that has been painted. If the name ends in {@code .rle}, it writes the cells as a pattern instead. {@link #load} opens both. An older file is replaced only
     * when the new one is complete. The scenario's own file is never replaced, unless it is a checkpoint too.
     */
    public void save(Path file) {
        try {
            boolean isOwnCheckpoint = run.scenario().checkpoint().isPresent()
                    && document.isFromFile()
                    && ProtectedFiles.isSameFile(file, Path.of(document.source()));
            if (!isOwnCheckpoint) {
                document.inputFiles().check(file);
            }
            if (FileFormat.RLE.isEndingOf(file)) {
                String pattern = new RleWriter(run.scenario(), Location.of(file.toString())).write(run.cells(), step());
                OutputFile.save(file, output -> output.writeLine(pattern));
            } else {
                OutputFile.save(FileFormat.JSON.check(file), checkpoint()::writeTo);
            }
        } catch (InputException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    private ScenarioDocument checkpoint() {
        return document.withEvents(edits, run.scenario().materials()).withCheckpoint(timeline);
    }

    /** Returns the text of a checkpoint of the current step, which {@link #parse} reads. */
    public String toJson() {
        return Source.checked(() -> checkpoint().selfContained().text());
    }

    /** Returns a web page that plays the world from the current step on. */
    public String toHtml() {
        return Source.checked(() -> WebPage.of(checkpoint()));
    }

    /** Returns a picture of the world that is about 640 pixels wide or high. */
    public byte[] toPng() throws IOException {
        int side = Math.max(width(), height());
        var bytes = new ByteArrayOutputStream();
        Png.write(
                Picture.of(
                        run,
                        Math.max(1, side / PICTURE_SIDE),
                        document.view().show().orElse(CellValue.NOT_SHOWN)),
                Math.max(1, PICTURE_SIDE / side),
                bytes);
        return bytes.toByteArray();
    }

    /** Says in words what a cell does in the next step, and why. The run stays where it is. */
    public String explain(int x, int y) {
        materialAt(x, y);
        try (Timeline copy = timeline.copy()) {
            Explanation explanation = Source.checked(() -> Explainer.explain(copy, step(), new Point(x, y)));
            return "Step " + step() + ". " + explanation.headline() + explanation.sectionsAsText();
        }
    }

    /** Returns the headings of a table of steps: the step, each material but "empty" and "body", and the probes. */
    public List<String> columns() {
        return StepColumns.addTo(new Csv.Header().add("step"), run).names();
    }

    /** Returns the numbers of the current step, for the {@link #columns}. */
    public double[] row() {
        return Stream.concat(Stream.of(step()), StepColumns.of(run).stream())
                .mapToDouble(Number::doubleValue)
                .toArray();
    }

    /** Returns the number of cells and particles of a material. Accepts any name that {@link #materialAt} returns. */
    public long count(String material) {
        Material counted = material.equalsIgnoreCase(Material.BODY_NAME)
                ? run.scenario().materials().bodyMaterial()
                : named(material);
        return run.ledger().entry(counted).balance();
    }

    /** Paints a rectangle at the start of the next step, as an event does. The rectangle is clipped to the world. */
    public void paint(String material, int x, int y, int width, int height) {
        edit(new Paint.Patch(named(material).id(), clipped(x, y, width, height), 1));
    }

    /** Gives a value a number in a rectangle, at the start of the next step. The rectangle is clipped to the world. */
    public void paintValue(String name, double number, int x, int y, int width, int height) {
        if (!Float.isFinite((float) number)) {
            throw new IllegalArgumentException(
                    "a value cannot hold " + number + ", because it is NaN or larger than 3e38");
        }
        edit(new Paint.Patch(Paint.NOTHING, clipped(x, y, width, height), 1)
                .withSet(List.of(new Assignment(valueNamed(name), CellFormula.of(number)))));
    }

    private void edit(Paint paint) {
        requireOpen().edit(paint);
        edits.add(new Edit(step(), paint));
    }

    private Rect clipped(int x, int y, int width, int height) {
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("a rectangle's size cannot be negative: " + width + " by " + height);
        }
        Rect space = run.cells().space();
        int right = (int) Math.max(space.x(), Math.min(space.right(), (long) x + width));
        int bottom = (int) Math.max(space.y(), Math.min(space.bottom(), (long) y + height));
        return Rect.between(Math.max(space.x(), x), Math.max(space.y(), y), right, bottom);
    }

    /** Returns the probes' values, keyed by their column names in {@code runs.csv}. A missing value is NaN. */
    public Map<String, Double> probes() {
        return run.readings();
    }

    /**
     * Returns 16 hex digits computed from the step number, the world's size, the cells with their values, the bodies and the particles.
     * The seed, the rules and pending events are left out, so two runs with equal hashes can still differ later.
     */
    public String hash() {
        return run.hash();
    }

    /** Returns a sentence about each event so far that could not be carried out, such as a body that found no room. */
    public List<String> warnings() {
        return List.copyOf(run.warnings());
    }

    /** Stops any worker threads. After this, the sandbox can still be read, but not changed. */
    @Override
    public void close() {
        closed = true;
        run.close();
    }

    private Timeline requireOpen() {
        if (closed) {
            throw new IllegalStateException("this sandbox has been closed");
        }
        return timeline;
    }

    private Material named(String name) {
        Materials materials = run.scenario().materials();
        return materials
                .named(name)
                .orElseThrow(() -> new IllegalArgumentException("there is no material \"" + name
                        + "\"; the choices are "
                        + materials.paintable().stream().map(Material::name).collect(Collectors.joining(", "))));
    }

    private CellValue valueNamed(String name) {
        return CellValue.named(run.cells().values().all(), name)
                .orElseThrow(() -> new IllegalArgumentException("there is no value \"" + name + "\"; the scenario has "
                        + (valueNames().isEmpty() ? "none" : String.join(", ", valueNames()))));
    }
}
