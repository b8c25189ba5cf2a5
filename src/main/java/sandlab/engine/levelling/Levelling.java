package sandlab.engine.levelling;

import java.util.ArrayList;
import java.util.BitSet;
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
 * The phase of a step that makes fluids find their level. For each fluid, it does {@link Squeezing}, finds the
 * {@link Pools}, starts any {@link RunOff}, and levels the pools by {@link Pressure}. The liquids come first, from
 * heavy to light, and then the gases, from light to heavy.
 *
 * <p>Finding the pools costs much more than moving a cell. So the phase is due only in every fourth step, and then
 * moves as many cells as four steps would. It is also due in each step in which nothing else is restless, so a world
 * never comes to rest before its pools are level. Only a liquid under a powder cannot wait: it is squeezed in every
 * step, or it would climb up through the powder.
 *
 * <p>The result depends only on the cells and the coins. What this class keeps between steps only saves work: a fluid
 * that is level and undisturbed costs nothing.
 */
public final class Levelling {
    /**
     * The number of steps from one levelling to the next, while other things move. With a longer period, the surface of
     * a pool would sink in visible jumps.
     */
    public static final int PERIOD = 4;

    /** What levelling keeps between steps for one fluid that is in the world. */
    private final class Fluid {
        final FluidMap map;
        final Pools pools;
        final Blobs blobs;
        final RunOff runOff;
        final Squeezing squeezing;
        boolean needsLevelling = true;
        /**
         * Whether something lighter lies on this fluid. If so, a change far above the fluid can change the weight on
         * it.
         */
        boolean covered;

        // For a liquid, the ids of the materials that sink into it, and of the powders among them.
        final BitSet heavier = new BitSet();
        final BitSet heavierPowders = new BitSet();

        Fluid(FluidMap map) {
            this.map = map;
            pools = new Pools(map, true);
            blobs = new Blobs(map);
            runOff = new RunOff(map, cells, transfers);
            squeezing = new Squeezing(map, cells, automaton, reports);
            for (Material other : automaton.materials().all()) {
                heavier.set(
                        other.id(),
                        map.fluid.kind() == Kind.LIQUID && automaton.rules().isOpen(other, map.fluid));
                heavierPowders.set(other.id(), heavier.get(other.id()) && other.kind() == Kind.POWDER);
            }
        }

        void refresh() {
            int version = map.version();
            needsLevelling |= map.refresh() || (covered && version != map.version());
        }
    }

    private final Automaton automaton;
    private final Rect world;

    /** The cells that levelling reads: those of the world, or {@link UnrolledCells} if the world wraps. */
    private final CellReader cells;

    private final Ledger ledger;
    private final MoveReports reports;
    /** All the fluids that find their level, in the order in which they are levelled. */
    private final List<Material> levelledFluids;

    private final Transfers transfers;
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
        transfers = new Transfers(cells, store.topology(automaton.edges()), automaton, ledger, route, reports);
        pressure = new Pressure(rims, transfers);

        levelledFluids = automaton.materials().nonEmpty().stream()
                .filter(automaton.rules()::levels)
                .sorted(Comparator.comparing(Material::kind)
                        .thenComparingDouble(fluid -> fluid.kind() == Kind.GAS ? fluid.density() : -fluid.density()))
                .toList();
        updateFluids();
    }

    /**
     * Tells levelling that the cells in an area may have changed. It must be called for every change to a cell's
     * material or heading. The area must overlap the world.
     */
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

    /**
     * Levels the fluids if that is due in this step, and otherwise only squeezes the liquids under powders. Returns
     * whether any fluid is restless: it has changed, or it is not level yet.
     */
    public boolean run(Dice dice, boolean isAnythingElseRestless, BatchWriter writer, MoveListener listener) {
        updateFluids();
        boolean isDue = !isAnythingElseRestless || dice.step() % PERIOD == 0;
        boolean restless = false;
        for (Fluid fluid : fluids) {
            if (isDue) {
                fluid.refresh();
                fluid.needsLevelling = fluid.needsLevelling && level(fluid, dice, writer, listener);
                restless |= fluid.needsLevelling;
            } else if (ledger.isAnyPresent(fluid.heavierPowders)) {
                fluid.refresh();
                restless |= fluid.needsLevelling && squeeze(fluid, dice, writer, listener);
            }
        }
        return restless;
    }

    private boolean level(Fluid fluid, Dice dice, BatchWriter writer, MoveListener listener) {
        FluidMap map = fluid.map;

        boolean squeezed = ledger.isAnyPresent(fluid.heavier) && squeeze(fluid, dice, writer, listener);
        fluid.refresh();
        fluid.pools.find();
        boolean runsOff = automaton.rules().fluidsSettle() && fluid.runOff.start(fluid.pools, dice, writer);
        boolean uneven = pressure.level(map, fluid.pools, dice, writer, listener);
        writer.flush();
        fluid.covered = rims.anyCovered();
        if (fluid.runOff.hasFollowers()) {
            refreshAll();
            fluid.runOff.carryFollowers(writer, listener);
            writer.flush();
        }
        return squeezed || runsOff || uneven;
    }

    private static boolean squeeze(Fluid fluid, Dice dice, BatchWriter writer, MoveListener listener) {
        boolean squeezed = fluid.squeezing.run(dice, writer, listener);
        writer.flush();
        return squeezed;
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

    /**
     * Brings the maps of all fluids up to date. That is needed before a {@link Route} is followed, because a route may
     * lead through other fluids.
     */
    private void refreshAll() {
        for (Fluid fluid : fluids) {
            fluid.refresh();
        }
    }
}
