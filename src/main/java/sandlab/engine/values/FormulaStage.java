package sandlab.engine.values;
import sandlab.grid.ValueGrid;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.rule.stage.StagePlan;
import sandlab.grid.Dice;
import sandlab.material.CellValue;
import sandlab.grid.Point;
import sandlab.engine.kernel.BlowUps;
import sandlab.rule.stage.StageEvaluator;
import sandlab.grid.BoundingBox;
import sandlab.formula.BlockEvaluator;
import sandlab.formula.Assignment;
import java.util.List;
import sandlab.engine.kernel.PerThread;
import java.util.stream.Stream;
import sandlab.formula.Term;
import sandlab.formula.FormulaInput;
import sandlab.grid.CellStore;
import sandlab.grid.Rect;
import sandlab.engine.kernel.Workers;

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
    private final PerThread<BlockEvaluator> evaluators;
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
        List<Term> terms = set.stream().map(one -> one.term(stage.materials())).toList();
        evaluators = new PerThread<>(workers, () -> new BlockEvaluator(terms));
        changesByItself = set.stream().anyMatch(one -> one.formula().changesByItself());
        changes = new BoundingBox[chunks.layout().count()][0];
    }

    public void run(Dice dice) {
        List<Chunk> awake = computeAwakeCells(dice);
        blowUps.check(plan, dice);
        evaluators.forEachChunk(awake, loadOf(awake), (unused, chunk) -> store(chunk));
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
        evaluators.forEachChunk(awake, loadOf(awake), (evaluator, chunk) -> compute(chunk, evaluator, input));
        return awake;
    }

    private static long loadOf(List<Chunk> awake) {
        return ChunkMap.cellsIn(awake);
    }

    private void compute(Chunk chunk, BlockEvaluator evaluator, FormulaInput input) {
        if (changes[chunk.number].length == 0) {
            changes[chunk.number] = Stream.generate(BoundingBox::new).limit(set.size()).toArray(BoundingBox[]::new);
        }
        BoundingBox[] changed = changes[chunk.number];
        for (BoundingBox box : changed) {
            box.clear();
        }
        Rect area = chunk.currentRect.toRect().intersection(plan.stage.area());
        evaluator.forEachBlock(input, area, block -> {
            for (int i = 0; i < changed.length; i++) {
                keepResults(evaluator, i, block, changed[i]);
            }
        });
        for (BoundingBox box : changed) {
            chunk.restless.include(box);
        }
        if (changesByItself && !area.isEmpty()) {
            chunk.restless.include(area);
        }
    }

    /** Puts the results of one formula into its spare array, and finds those that differ from the grid. */
    private void keepResults(BlockEvaluator evaluator, int formula, Rect block, BoundingBox changed) {
        float[] results = evaluator.results(formula);
        float[] old = grid.array(set.get(formula).value());
        float[] next = grid.spare(set.get(formula).value());
        for (int y = block.y(); y < block.bottom(); y++) {
            int start = grid.index(block.x(), y);
            int end = start + block.width();
            int blownUp = copyFlushed(results, evaluator.index(block.x(), y), next, start, block.width());
            if (blownUp >= 0) {
                blowUps.add(set.get(formula), new Point(grid.origin().x() + block.x() + blownUp, grid.origin().y() + y));
            }
            int first = start;
            while (first < end && next[first] == old[first]) {
                first++;
            }
            if (first < end) {
                int last = end - 1;
                while (next[last] == old[last]) {
                    last--;
                }
                changed.include(block.x() + first - start, y);
                changed.include(block.x() + last - start, y);
            }
        }
    }

    /** Copies numbers as {@link CellValue#flushed} gives them. Returns the position of the first that is not finite, or −1. */
    private static int copyFlushed(float[] from, int first, float[] to, int start, int count) {
        int blownUp = -1;
        for (int i = count - 1; i >= 0; i--) {
            float number = from[first + i];
            float size = Math.abs(number);
            if (size < Float.MIN_NORMAL) {
                number = 0;
            } else if (!(size <= Float.MAX_VALUE)) {
                blownUp = i;
            }
            to[start + i] = number;
        }
        return blownUp;
    }

    private void store(Chunk chunk) {
        for (int i = 0; i < set.size(); i++) {
            BoundingBox box = changes[chunk.number][i];
            CellValue value = set.get(i).value();
            for (int y = box.top; y < box.bottom; y++) {
                System.arraycopy(grid.spare(value), grid.index(box.left, y), grid.array(value), grid.index(box.left, y), box.right - box.left);
            }
        }
    }
}
