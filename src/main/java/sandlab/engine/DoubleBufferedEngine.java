package sandlab.engine;

import java.util.Arrays;
import java.util.List;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Dice;
import sandlab.material.Materials;
import sandlab.rule.Claims;
import sandlab.rule.Movement;

/**
 * The double-buffered scheme, cell by cell. Intents are the second buffer: all are formed before any cell moves.
 * Deciding and resolving write only to a chunk's own books, so all chunks run at once. Committing writes across
 * chunk edges, so it runs in checkerboard passes.
 */
final class DoubleBufferedEngine implements Engine {
    private static final List<Phase> PHASES =
            List.of(Phase.DECIDE, Phase.RESOLVE, Phase.PASS_1, Phase.PASS_2, Phase.PASS_3, Phase.PASS_4);

    /** Waking a thread takes as long as visiting some thousands of cells. */
    private static final int CELLS_WORTH_A_THREAD = 16_000;

    @FunctionalInterface
    private interface Work {
        void on(DoubleBufferedStepper stepper, Chunk chunk, Dice dice);
    }

    private final CellArrays cells;
    private final ChunkMap chunks;
    private final Workers workers;
    private final DoubleBufferedStepper[] steppers;
    private boolean restless;

    DoubleBufferedEngine(CellArrays cells, Materials materials, EngineSettings settings) {
        this.cells = cells;
        chunks = new ChunkMap(new ChunkLayout(cells.width(), cells.height(), settings.chunkSize()), settings);
        workers = new Workers(settings.threads());
        var movement = new Movement(cells, materials);
        var claims = new Claims(cells);
        steppers = new DoubleBufferedStepper[workers.count()];
        Arrays.setAll(steppers, worker -> new DoubleBufferedStepper(cells, movement, claims));
        findFirstRectangles();
    }

    /** Who rests does not depend on the coins, so deciding once with any dice finds every cell that must be awake. */
    private void findFirstRectangles() {
        decide(new Dice(0, 0));
        chunks.collect(chunks.visited());
        chunks.forgetVisits();
    }

    @Override
    public List<Phase> phases() {
        return PHASES;
    }

    @Override
    public void run(Phase phase, Dice dice) {
        switch (phase) {
            case DECIDE -> decide(dice);
            case RESOLVE ->
                forEach(chunks.visited(), restlessIn(chunks.visited()), dice, DoubleBufferedStepper::resolve);
            default -> commit(chunks.pass(phase.pass()), dice);
        }
    }

    private void decide(Dice dice) {
        chunks.beginStep();
        forEach(chunks.visited(), chunks.cellsVisited(), dice, DoubleBufferedStepper::decide);
        restless = restlessIn(chunks.visited()) > 0;
    }

    private void commit(List<Chunk> pass, Dice dice) {
        forEach(pass, restlessIn(pass), dice, DoubleBufferedStepper::commit);
        chunks.collect(pass);
    }

    private static long restlessIn(List<Chunk> some) {
        long count = 0;
        for (int i = 0; i < some.size(); i++) {
            count += some.get(i).strips.cellCount();
        }
        return count;
    }

    private void forEach(List<Chunk> some, long cellCount, Dice dice, Work work) {
        if (cellCount == 0) {
            return;
        }
        workers.forEach(some.size(), cellCount / CELLS_WORTH_A_THREAD, (worker, item) -> {
            Chunk chunk = some.get(item);
            long start = System.nanoTime();
            work.on(steppers[worker], chunk, dice);
            chunk.nanos += System.nanoTime() - start;
        });
    }

    @Override
    public CellStore cells() {
        return cells;
    }

    @Override
    public void edit(int x, int y, int cell) {
        cells.set(x, y, cell);
        chunks.cellChanged(x, y);
    }

    @Override
    public boolean wasRestless() {
        return restless;
    }

    @Override
    public ChunkActivity activity() {
        return chunks;
    }

    @Override
    public void close() {
        workers.close();
    }
}
