package sandlab.engine.bitwise;

import java.util.List;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.Kernel;
import sandlab.engine.kernel.PerThread;
import sandlab.engine.kernel.Workers;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.rule.stage.StageEvaluator;

/**
 * Gives the cells of one colour their turn in a checkerboard stage. A cell writes only itself, and its neighbours of
 * the other colour do not change during the turn. So all tiles can be computed at the same time, each by a
 * {@link CheckerboardStepper}.
 */
final class BitCheckerboard implements Kernel.StageRunner {
    private final Ledger ledger;
    private final PerThread<CheckerboardStepper> steppers;
    private final Bands bands;

    BitCheckerboard(BitPlanes cells, StageEvaluator evaluator, int colour, Ledger ledger, Workers workers) {
        this.ledger = ledger;
        steppers = new PerThread<>(workers, () -> new CheckerboardStepper(cells, evaluator, colour));
        bands = new Bands(cells.width());
    }

    @Override
    public void markRestlessCells(Chunk tile) {
        steppers.instances().get(0).pick(TileStack.of(tile), Dice.ANY);
    }

    @Override
    public void run(List<Chunk> awake, Dice dice, long[] firings) {
        bands.sort(awake);
        steppers.forEachGroup(bands.all(), ChunkMap.cellsIn(awake), (stepper, stack) -> {
            if (stepper.pick(stack, dice)) {
                stepper.write(stack);
            }
        });
        steppers.instances().forEach(stepper -> stepper.tally.drainTo(ledger, firings));
    }
}
