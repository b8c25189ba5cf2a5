package sandlab.engine.values;

import java.util.List;
import java.util.stream.Stream;
import sandlab.engine.kernel.BlowUps;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.PerThread;
import sandlab.engine.kernel.Workers;
import sandlab.formula.Assignment;
import sandlab.formula.FormulaInput;
import sandlab.grid.BoundingBox;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Rect;
import sandlab.grid.ValueGrid;
import sandlab.rule.stage.StageEvaluator;
import sandlab.rule.stage.StagePlan;

/**
 * Runs a stage of formulas. First it computes the new numbers of all awake cells into the {@linkplain ValueGrid#spare spare arrays}.
 * Then it copies those that have changed into the grid, and wakes the cells around them.
 */
public final class FormulaStage {
    private final StagePlan plan;
    private final List<Assignment> set;
    private final CellStore cells;
    private final ValueGrid grid;
    private final ValueWaking waking;
    private final ChunkMap chunks;
    private final PerThread<ChunkResults> perThread;
    private final boolean changesByItself;
    private BlowUps blowUps = new BlowUps();

    /** For each chunk and formula, the cells whose numbers change. The boxes of a chunk are made when it is first awake. */
    private final BoundingBox[][] changes;

    public FormulaStage(StageEvaluator stage, CellStore cells, ValueWaking waking, Workers workers) {
        this.cells = cells;
        this.waking = waking;
        plan = stage.plan();
        set = plan.stage.set();
        grid = cells.values();
        chunks = waking.forFormulas(plan.stage);
        perThread = new PerThread<>(workers, () -> new ChunkResults(set, stage.materials(), grid));
        changesByItself = set.stream().anyMatch(one -> one.formula().changesByItself());
        changes = new BoundingBox[chunks.layout().count()][0];
    }

    public void run(Dice dice) {
        List<Chunk> awake = computeAwakeCells(dice);
        blowUps.check(plan, dice);
        perThread.forEachChunk(awake, ChunkMap.cellsIn(awake), (unused, chunk) -> store(chunk));
        for (Chunk chunk : awake) {
            for (int i = 0; i < set.size(); i++) {
                waking.valueChanged(set.get(i).value(), changes[chunk.number][i]);
            }
        }
        chunks.applyWakeUps(awake, ChunkMap.NEXT_STEP);
    }

    /** Finds the cells that the first step would change, and puts all others to sleep. */
    public void markRestlessCells() {
        chunks.applyWakeUps(computeAwakeCells(Dice.ANY), ChunkMap.NEXT_STEP);
        chunks.forgetVisits();
        blowUps = new BlowUps();
    }

    private List<Chunk> computeAwakeCells(Dice dice) {
        chunks.beginStep();
        List<Chunk> awake = chunks.awakeChunks();
        FormulaInput input = plan.inputFor(cells, dice);
        perThread.forEachChunk(awake, ChunkMap.cellsIn(awake), (results, chunk) -> compute(chunk, results, input));
        return awake;
    }

    private void compute(Chunk chunk, ChunkResults results, FormulaInput input) {
        if (changes[chunk.number].length == 0) {
            changes[chunk.number] =
                    Stream.generate(BoundingBox::new).limit(set.size()).toArray(BoundingBox[]::new);
        }
        BoundingBox[] changed = changes[chunk.number];
        for (BoundingBox box : changed) {
            box.clear();
        }
        Rect area = chunk.currentRect.toRect().intersection(plan.stage.area());
        results.compute(area, input, changed, blowUps);
        for (BoundingBox box : changed) {
            chunk.restless.include(box);
        }
        if (changesByItself && !area.isEmpty()) {
            chunk.restless.include(area);
        }
    }

    private void store(Chunk chunk) {
        for (int i = 0; i < set.size(); i++) {
            grid.takeSpare(set.get(i).value(), changes[chunk.number][i]);
        }
    }
}
