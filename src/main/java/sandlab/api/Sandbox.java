package sandlab.api;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.io.document.ScenarioDocument;
import sandlab.json.Setting;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.scenario.Paint;
import sandlab.sim.Simulation;
import sandlab.text.InputException;

/**
 * One run of a scenario. It gives the same cells and hashes as {@code sandlab run}. One thread at a time may use it.
 * Bad input gets an {@link IllegalArgumentException} whose message names the place and the cause.
 */
public final class Sandbox implements AutoCloseable {
    private final Simulation run;
    private boolean closed;

    private Sandbox(Supplier<ScenarioDocument> document, String... overrides) {
        try {
            ScenarioDocument base = document.get();
            List<Setting> settings =
                    Stream.of(overrides).map(text -> Setting.parse(text, text)).toList();
            run = new Simulation(base.with(settings).scenario());
        } catch (InputException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** Opens a scenario, a checkpoint, or the shipped scenario of that name. Overrides are as for {@code --set}. */
    public static Sandbox load(String pathOrName, String... overrides) {
        return new Sandbox(() -> ScenarioDocument.open(pathOrName), overrides);
    }

    /** The same from a scenario's text. */
    public static Sandbox parse(String json, String... overrides) {
        return new Sandbox(() -> ScenarioDocument.parse("scenario", json), overrides);
    }

    /** Runs so many steps, whatever the scenario says of stopping. */
    public void advance(int steps) {
        if (steps < 0) {
            throw new IllegalArgumentException("cannot advance by " + steps + " steps");
        }
        for (int i = 0; i < steps; i++) {
            requireOpen().advance();
        }
    }

    /** Runs until the scenario's {@code steps} or {@code stop}. */
    public void finish() {
        while (!run.isFinished()) {
            requireOpen().advance();
        }
    }

    /** How many steps are done. */
    public int step() {
        return run.step();
    }

    public int width() {
        return run.cells().width();
    }

    public int height() {
        return run.cells().height();
    }

    /** The name of a cell's material: "empty" for none, and "body" where a body covers it. */
    public String materialAt(int x, int y) {
        if (!run.cells().bounds().contains(x, y)) {
            throw new IllegalArgumentException(
                    new Point(x, y) + " lies outside the world, which is " + width() + " by " + height());
        }
        return run.scenario().materials().get(run.cells().materialAt(x, y)).name();
    }

    /** How many cells and particles there are of a material, or of anything else that {@link #materialAt} names. */
    public long count(String material) {
        Material counted = material.equalsIgnoreCase(Material.BODY_NAME)
                ? run.scenario().materials().bodyMaterial()
                : named(material);
        return run.ledger().entry(counted).balance();
    }

    /** Paints a rectangle as the next step begins, like an event. It is clipped to the world. */
    public void paint(String material, int x, int y, int width, int height) {
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("no rectangle is " + width + " by " + height);
        }
        int right = (int) Math.max(0, Math.min(width(), (long) x + width));
        int bottom = (int) Math.max(0, Math.min(height(), (long) y + height));
        Rect inside = Rect.between(Math.max(0, x), Math.max(0, y), right, bottom);
        requireOpen().edit(new Paint.Patch(named(material).id(), inside, 1));
    }

    /** The scenario's probes, by their columns in {@code runs.csv}. One that has no value is NaN. */
    public Map<String, Double> probes() {
        return run.readings();
    }

    /** Sixteen hex digits that stand for all that the future depends on. */
    public String hash() {
        return run.hash();
    }

    /** Ends its threads, if the scenario asks for more than one. It can then be read, but not changed. */
    @Override
    public void close() {
        closed = true;
        run.close();
    }

    private Simulation requireOpen() {
        if (closed) {
            throw new IllegalStateException("this sandbox has been closed");
        }
        return run;
    }

    private Material named(String name) {
        Materials materials = run.scenario().materials();
        return materials
                .named(name)
                .orElseThrow(() -> new IllegalArgumentException("there is no material \"" + name
                        + "\"; the choices are "
                        + materials.paintable().stream().map(Material::name).collect(Collectors.joining(", "))));
    }
}
