package sandlab.engine.attempts;

import java.util.List;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.MoveListener;
import sandlab.grid.Dice;
import sandlab.grid.Rect;
import sandlab.rule.stage.StagePlan;

/** What the two schedules with attempts have in common: they read from a mirror, and afterwards they find the cells that must stay awake. */
public abstract sealed class AttemptStage permits RandomStage, CheckerboardStage {
    final AttemptWriter writer;
    final AttemptTable table;
    final StagePlan plan;

    /** Says which cells this stage visits. */
    private final ChunkMap visited;

    AttemptStage(AttemptWriter writer, ChunkMap visited) {
        this.visited = visited;
        this.writer = writer;
        plan = writer.plan;
        table = new AttemptTable(plan, writer.mirror, writer.formulas);
    }

    /** Makes the attempts of one step. It must add to the time of each awake chunk. */
    abstract void makeAttempts(List<Chunk> awake, Dice dice, MoveListener listener);

    /** Runs the stage, and adds to {@code firings} how often each rule was applied. */
    public void run(Dice dice, MoveListener listener, long[] firings) {
        List<Chunk> awake = visited.awakeChunks();
        writer.chunks.awakeChunks().forEach(writer.mirror::refresh);
        table.beginStep(dice);
        makeAttempts(awake, dice, listener);
        for (int i = 0; i < awake.size(); i++) {
            long start = System.nanoTime();
            markRestlessCells(awake.get(i));
            awake.get(i).addNanos(System.nanoTime() - start);
        }
        writer.finish(firings);
        visited.applyWakeUps(awake, ChunkMap.THIS_STEP);
        writer.chunks.awakeChunks().forEach(writer.mirror::markFresh);
    }

    /** Finds the box around a chunk's restless cells. It searches from each side inwards, so a busy chunk costs almost nothing. */
    public void markRestlessCells(Chunk chunk) {
        Rect area = chunk.currentRect.toRect().intersection(plan.stage.area());
        int top = area.y();
        while (top < area.bottom() && !findsOne(chunk, area.x(), top, 1, 0, area.width())) {
            top++;
        }
        int bottom = area.bottom() - 1;
        if (top > bottom) {
            return;
        }
        while (!findsOne(chunk, area.x(), bottom, 1, 0, area.width())) {
            bottom--;
        }
        int left = area.x();
        while (!findsOne(chunk, left, top, 0, 1, bottom + 1 - top)) {
            left++;
        }
        int right = area.right() - 1;
        while (!findsOne(chunk, right, top, 0, 1, bottom + 1 - top)) {
            right--;
        }
    }

    /** Marks the first restless cell of a row or a column, and returns whether there is one. */
    private boolean findsOne(Chunk chunk, int x, int y, int dx, int dy, int length) {
        for (int i = 0; i < length; i++) {
            if (table.isRestless(x + i * dx, y + i * dy)) {
                chunk.restless.include(x + i * dx, y + i * dy);
                return true;
            }
        }
        return false;
    }
}
