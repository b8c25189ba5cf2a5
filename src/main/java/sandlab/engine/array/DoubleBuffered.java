package sandlab.engine.array;

import java.util.Arrays;
import java.util.List;
import sandlab.engine.Phase;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.MoveListener;
import sandlab.engine.kernel.PerThread;
import sandlab.engine.kernel.Workers;
import sandlab.grid.CellArrays;
import sandlab.grid.Dice;

/**
 * The double-buffered scheme. Claims are the second buffer: all are made before any cell moves. Deciding and resolving
 * write only to a chunk's own cells and books, so all chunks run at once. Committing writes across chunk edges, so it
 * runs in checkerboard passes.
 */
final class DoubleBuffered extends ArrayScheme {
    private final ChunkMap chunks;
    private final StripList[] strips;
    private final PerThread<DoubleBufferedStepper> steppers;

    DoubleBuffered(CellArrays cells, ArrayMovement movement, ChunkMap chunks, Workers workers) {
        super(movement);
        this.chunks = chunks;
        strips = new StripList[chunks.layout().count()];
        Arrays.setAll(strips, chunk -> new StripList(chunks.layout().bounds(chunk)));
        var claims = new Claims(cells);
        steppers = new PerThread<>(workers, () -> new DoubleBufferedStepper(cells, movement, claims, strips));
    }

    @Override
    public List<Phase> phases() {
        return List.of(Phase.DECIDE, Phase.RESOLVE, Phase.PASS_1, Phase.PASS_2, Phase.PASS_3, Phase.PASS_4);
    }

    @Override
    public void run(Phase phase, Dice dice, MoveListener listener) {
        List<Chunk> awake = chunks.awakeChunks();
        switch (phase) {
            case DECIDE -> steppers.forEachChunk(awake, ChunkMap.cellsIn(awake), dice, DoubleBufferedStepper::decide);
            case RESOLVE -> steppers.forEachChunk(awake, restlessIn(awake), dice, DoubleBufferedStepper::resolve);
            default -> {
                List<Chunk> pass = chunks.chunksOfPass(phase.pass());
                steppers.forEachChunk(pass, restlessIn(pass), dice, DoubleBufferedStepper::commit);
                chunks.applyWakeUps(pass, ChunkMap.NEXT_STEP);
            }
        }
    }

    private long restlessIn(List<Chunk> some) {
        long count = 0;
        for (int i = 0; i < some.size(); i++) {
            count += strips[some.get(i).number].cellCount();
        }
        return count;
    }
}
