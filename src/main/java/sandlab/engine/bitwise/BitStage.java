package sandlab.engine.bitwise;

import java.util.List;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.Kernel;
import sandlab.engine.kernel.MoveReports;
import sandlab.engine.kernel.PerThread;
import sandlab.engine.kernel.Workers;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.rule.stage.StageEvaluator;

/**
 * Applies the rules of one stage, for 64 cells at once. First {@link BitMatcher} finds the proposals of all awake
 * tiles. Then {@link BitStageCommitter} writes the winners, in the two passes of {@link Bands}.
 */
final class BitStage implements Kernel.StageRunner {
    private record Stepper(BitMatcher matcher, BitStageCommitter committer) {}

    private final Ledger ledger;
    private final PerThread<Stepper> steppers;
    private final Bands bands;

    BitStage(BitPlanes cells, StageEvaluator evaluator, Ledger ledger, Workers workers, MoveReports reports) {
        this.ledger = ledger;
        var proposals = new ProposalPlanes(cells, evaluator.plan());
        steppers = new PerThread<>(
                workers,
                () -> new Stepper(
                        new BitMatcher(cells, evaluator.plan(), proposals),
                        new BitStageCommitter(cells, evaluator, proposals, reports)));
        bands = new Bands(cells.width());
    }

    @Override
    public void markRestlessCells(Chunk tile) {
        steppers.instances().get(0).matcher.propose(TileStack.of(tile), Dice.ANY);
    }

    @Override
    public void run(List<Chunk> awake, Dice dice, long[] firings) {
        long size = ChunkMap.cellsIn(awake);
        bands.sort(awake);
        steppers.forEachGroup(bands.all(), size, (stepper, stack) -> stepper.matcher.propose(stack, dice));
        for (int pass = 0; pass < Bands.PASSES; pass++) {
            steppers.forEachGroup(
                    bands.ofPass(pass), size / Bands.PASSES, (stepper, stack) -> stepper.committer.commit(stack, dice));
        }
        steppers.instances().forEach(stepper -> stepper.committer.finish(ledger, firings));
    }
}
