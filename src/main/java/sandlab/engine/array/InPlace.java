package sandlab.engine.array;

import java.util.List;
import sandlab.engine.Phase;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.MoveListener;
import sandlab.engine.kernel.PerThread;
import sandlab.engine.kernel.Workers;
import sandlab.grid.CellArrays;
import sandlab.grid.Dice;
import sandlab.rule.Rules;

/** The in-place scheme, as games do it: chunks in four checkerboard passes, and each cell moves as it is visited. */
final class InPlace extends ArrayScheme {
    private final ChunkMap chunks;
    private final PerThread<InPlaceStepper> steppers;

    InPlace(CellArrays cells, ArrayMovement movement, Rules.Order order, ChunkMap chunks, Workers workers) {
        super(movement);
        this.chunks = chunks;
        var moved = new boolean[cells.indexCount()];
        steppers = new PerThread<>(workers, () -> new InPlaceStepper(cells, movement, order, moved));
    }

    @Override
    public List<Phase> phases() {
        return List.of(Phase.PASS_1, Phase.PASS_2, Phase.PASS_3, Phase.PASS_4);
    }

    @Override
    public void run(Phase phase, Dice dice, MoveListener listener) {
        List<Chunk> pass = chunks.chunksOfPass(phase.pass());
        steppers.forEachChunk(
                pass, ChunkMap.cellsIn(pass), dice, (stepper, chunk, same) -> stepper.scan(chunk, same, listener));
        chunks.applyWakeUps(pass, phase.pass() + 1);
        if (phase == Phase.PASS_4) {
            List<Chunk> all = chunks.awakeChunks();
            steppers.forEachChunk(
                    all, ChunkMap.cellsIn(all), dice, (stepper, chunk, unused) -> stepper.clearMovedFlags(chunk));
        }
    }
}
