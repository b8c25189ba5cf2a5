package sandlab.engine.levelling;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sandlab.engine.kernel.BatchWriter;
import sandlab.engine.kernel.MoveListener;
import sandlab.engine.kernel.MoveReports;
import sandlab.grid.BoundingBox;
import sandlab.grid.CellReader;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.Rect;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.rule.Automaton;

/**
 * The levelling phase. For each fluid, it finds the {@link Pools}, levels them by {@link Pressure}, and starts any {@link RunOff}
 * and {@link Squeezing}. The liquids come first, from heavy to light, and then the gases, from light to heavy.
 *
 * <p>The result depends only on the cells and the coins. What this class keeps between steps only saves work: a fluid
 * that is level and undisturbed costs nothing.
 */
public final class Levelling {
    /** One fluid that is in the world. */
    private final class Fluid {
        final FluidMap map;
        final Pools pools;
        final Blobs blobs;
        final RunOff runOff;
        final Squeezing squeezing;
        boolean needsLevelling = true;
        /** Whether something lighter lies on it. If so, a change anywhere above it can change the weight on it. */
        boolean covered;

        Fluid(FluidMap map) {
            this.map = map;
            pools = new Pools(map, true);
            blobs = new Blobs(map);
            runOff = new RunOff(map, cells);
            squeezing = new Squeezing(map, cells, automaton, reports);
        }

        void refresh() {
            int version = map.version();
            needsLevelling |= map.refresh() || (covered && version != map.version());
        }
    }

    private final Automaton automaton;
    private final Rect world;

    /** The world, or two copies of it if it wraps. */
    private final CellReader cells;

    private final Ledger ledger;
    private final MoveReports reports;
    /** All the fluids that find their level, in the order in which they are levelled. */
    private final List<Material> levelledFluids;

    private final Pressure pressure;
    private final Rims rims;
    private final List<Optional<Blobs>> blobsById = new ArrayList<>();

    private Fluid[] fluids = {};
    private int presenceVersion = -1;

    public Levelling(Automaton automaton, CellStore store, Ledger ledger, MoveReports reports) {
        this.reports = reports;
        this.automaton = automaton;
        world = store.bounds();
        cells = automaton.edges().wraps() ? new UnrolledCells(store, automaton.edges()) : store;
        this.ledger = ledger;
        var route = new Route(cells, automaton, blobsById::get);
        rims = new Rims(route, blobsById::get, this::refreshAll);
        pressure = new Pressure(
                rims, new Transfers(cells, store.topology(automaton.edges()), automaton, ledger, route, reports));

        levelledFluids = automaton.materials().nonEmpty().stream()
                .filter(automaton.rules()::levels)
                .sorted(Comparator.comparing(Material::kind)
                        .thenComparingDouble(fluid -> fluid.kind() == Kind.GAS ? fluid.density() : -fluid.density()))
                .toList();
        updateFluids();
    }

    /** Must be called for every change to a cell's material or heading. The area must overlap the world. */
    public void changed(BoundingBox area) {
        int left = Math.max(0, area.left);
        int top = Math.max(0, area.top);
        int right = Math.min(area.right, world.width());
        int bottom = Math.min(area.bottom, world.height());
        for (Fluid fluid : fluids) {
            for (int dy = 0; dy < fluid.map.height; dy += world.height()) {
                for (int dx = 0; dx < fluid.map.width; dx += world.width()) {
                    fluid.map.changed(left + dx, top + dy, right + dx, bottom + dy);
                }
            }
        }
    }

    /** Runs the phase. Returns whether any fluid moved, or would have moved with other coins. */
    public boolean run(Dice dice, BatchWriter writer, MoveListener listener) {
        updateFluids();
        boolean restless = false;
        for (Fluid fluid : fluids) {
            fluid.refresh();
            if (fluid.needsLevelling) {
                fluid.needsLevelling = level(fluid, dice, writer, listener);
                restless |= fluid.needsLevelling;
            }
        }
        return restless;
    }

    private boolean level(Fluid fluid, Dice dice, BatchWriter writer, MoveListener listener) {
        FluidMap map = fluid.map;

        boolean squeezed = map.fluid.kind() == Kind.LIQUID && fluid.squeezing.run(dice, writer, listener);
        writer.flush();
        fluid.refresh();
        fluid.pools.find();
        boolean runsOff = automaton.rules().fluidsSettle() && fluid.runOff.start(fluid.pools, dice, writer);
        boolean uneven = pressure.level(map, fluid.pools, dice, writer, listener);
        writer.flush();
        fluid.covered = rims.anyCovered();
        return squeezed || runsOff || uneven;
    }

    private void updateFluids() {
        if (presenceVersion != ledger.presenceVersion()) {
            presenceVersion = ledger.presenceVersion();
            fluids = levelledFluids.stream()
                    .filter(material -> ledger.isPresent(material.id()))
                    .map(this::stateOf)
                    .toArray(Fluid[]::new);
            blobsById.clear();
            blobsById.addAll(Collections.nCopies(automaton.materials().count(), Optional.empty()));
            Stream.of(fluids).forEach(fluid -> blobsById.set(fluid.map.fluid.id(), Optional.of(fluid.blobs)));
        }
    }

    private Fluid stateOf(Material material) {
        return Stream.of(fluids)
                .filter(fluid -> fluid.map.fluid.equals(material))
                .findFirst()
                .orElseGet(() -> new Fluid(new FluidMap(material, automaton, cells)));
    }

    /** A route may lead through other fluids, so all maps must then be up to date. */
    private void refreshAll() {
        for (Fluid fluid : fluids) {
            fluid.refresh();
        }
    }
}
