package sandlab.engine.values;

import java.util.List;
import sandlab.engine.kernel.BatchWriter;
import sandlab.engine.kernel.CellWriter;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.PerThread;
import sandlab.engine.kernel.Workers;
import sandlab.grid.Blast;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.LongList;
import sandlab.grid.Point;
import sandlab.material.CellValue;
import sandlab.material.Heat;
import sandlab.material.Material;
import sandlab.material.Thermal;
import sandlab.rule.Automaton;
import sandlab.rule.PhaseChanges;

/** The phase in which heat flows, and cells melt, freeze, boil and ignite. It has dirty rectangles of its own, so heat alone does not wake movement. */
public final class HeatPhase {
    private final Automaton automaton;
    private final CellValue value;
    private final Heat heat;
    private final CellStore cells;
    private final Ledger ledger;
    private final ValueWaking waking;
    private final ChunkMap chunks;
    private final PerThread<Conduction> perThread;
    private final BatchWriter writer;
    private final List<Blast> blasts;
    private final LongList ripe = new LongList();

    /** {@code blasts} collects those that changes of phase set off. */
    public HeatPhase(
            Automaton automaton,
            Ledger ledger,
            CellWriter writer,
            ValueWaking waking,
            Workers workers,
            List<Blast> blasts) {
        this.automaton = automaton;
        this.ledger = ledger;
        this.waking = waking;
        this.blasts = blasts;
        this.writer = new BatchWriter(writer);
        value = automaton.temperature().orElseThrow();
        heat = automaton.heat().orElseThrow();
        cells = writer.cells();
        cells.values().spare(value);
        chunks = waking.forHeat(value);
        perThread = new PerThread<>(
                workers,
                () -> new Conduction(
                        heat, value, cells, chunks.topology(), chunks.layout().chunkWidth()));
    }

    public void run(Dice dice) {
        List<Chunk> awake = conduct();
        perThread.forEachChunk(
                awake,
                ChunkMap.cellsIn(awake),
                (unused, chunk) -> cells.values().takeSpare(value, chunk.restless));
        awake.forEach(chunk -> waking.valueChanged(value, chunk.restless));
        chunks.applyWakeUps(awake, ChunkMap.NEXT_STEP);
        for (Conduction conduction : perThread.instances()) {
            ledger.heat().record(conduction.given);
            ledger.heat().record(-conduction.taken);
            conduction.ripe.drainTo(ripe);
        }
        changePhases(dice);
    }

    /** Finds the cells that the first step would change, and puts all others to sleep. */
    public void markRestlessCells() {
        chunks.applyWakeUps(conduct(), ChunkMap.NEXT_STEP);
        chunks.forgetVisits();
    }

    private List<Chunk> conduct() {
        for (Conduction conduction : perThread.instances()) {
            conduction.given = 0;
            conduction.taken = 0;
            conduction.ripe.clear();
        }
        chunks.beginStep();
        List<Chunk> awake = chunks.awakeChunks();
        perThread.forEachChunk(
                awake,
                ChunkMap.cellsIn(awake),
                (conduction, chunk) -> conduction.compute(chunk.currentRect.toRect(), chunk.restless));
        return awake;
    }

    /** All products are chosen before any cell changes, so the order of the cells does not matter. */
    private void changePhases(Dice dice) {
        int[] products = new int[ripe.size()];
        for (int i = 0; i < products.length; i++) {
            int x = (int) (ripe.get(i) % cells.width());
            int y = (int) (ripe.get(i) / cells.width());
            products[i] = PhaseChanges.productAt(automaton, cells, new Point(x, y), changeAt(x, y), dice);
        }
        for (int i = 0; i < products.length; i++) {
            change((int) (ripe.get(i) % cells.width()), (int) (ripe.get(i) / cells.width()), products[i]);
        }
        ripe.clear();
        writer.flush();
    }

    private Thermal.Change changeAt(int x, int y) {
        return heat.changeOf(cells.materialAt(x, y), cells.values().get(value, x, y))
                .orElseThrow();
    }

    private void change(int x, int y, int product) {
        int material = cells.materialAt(x, y);
        Thermal.Change change = changeAt(x, y);
        float old = cells.values().get(value, x, y);
        float next = heat.afterChange(material, old, change, product);
        if (product == Material.EMPTY) {
            cells.values().renew(x, y, product);
        }
        cells.values().set(value, x, y, next);
        ledger.heat().recordLatent((long) old - (long) next);
        ledger.recordReaction(material, product);
        writer.set(x, y, Cell.fresh(automaton.materials().get(product)));
        if (change.blast() > 0) {
            blasts.add(new Blast(new Point(x, y), change.blast()));
        }
    }
}
