package sandlab.api;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sandlab.document.ScenarioDocument;
import sandlab.formula.Assignment;
import sandlab.formula.CellFormula;
import sandlab.grid.Cell;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.io.FileFormat;
import sandlab.io.OutputFile;
import sandlab.io.ProtectedFiles;
import sandlab.json.Setting;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.reader.pattern.RleWriter;
import sandlab.scenario.Edit;
import sandlab.scenario.Paint;
import sandlab.sim.Room;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;
import sandlab.text.InputException;
import sandlab.text.Location;

/**
 * One run of a scenario, with the same cells and hashes as {@code sandlab run}. Use it from one thread at a time. Bad
 * input causes an {@link IllegalArgumentException} whose message names the place and the cause.
 */
public final class Sandbox implements AutoCloseable {
    private final ScenarioDocument document;
    private final Timeline timeline;
    private final Simulation run;
    private final List<Edit> edits = new ArrayList<>();
    private boolean closed;

    /** Finding the extent of an endless world is slow, so it is kept until the next step. */
    private @Nullable Rect extent;

    private Sandbox(Supplier<ScenarioDocument> reader, String... overrides) {
        try {
            ScenarioDocument base = reader.get();
            List<Setting> settings =
                    Stream.of(overrides).map(text -> Setting.parse(text, text)).toList();
            document = base.with(settings);
            run = Simulation.start(document.scenario());
            timeline = Timeline.forSaving(run);
        } catch (InputException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** Opens a scenario file, a checkpoint, a pattern ({@code .rle} or {@code .cells}) or a shipped scenario. Each override is written as for {@code --set}. */
    public static Sandbox load(String pathOrName, String... overrides) {
        return new Sandbox(() -> ScenarioDocument.open(pathOrName), overrides);
    }

    /** Reads a scenario from its JSON text. Each override is written as for {@code --set}. */
    public static Sandbox parse(String json, String... overrides) {
        return new Sandbox(() -> ScenarioDocument.parse("scenario", json), overrides);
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
                OutputFile.save(
                        FileFormat.JSON.check(file),
                        document.withEvents(edits, run.scenario().materials()).withCheckpoint(timeline)::writeTo);
            }
        } catch (InputException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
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
