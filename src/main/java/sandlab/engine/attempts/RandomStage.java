package sandlab.engine.attempts;

import java.util.List;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.MoveListener;
import sandlab.grid.Dice;
import sandlab.grid.Rect;
import sandlab.rule.stage.AttemptCoins;

/** The schedule {@code random}. Each attempt sees the changes of those before it, so one thread makes them all. */
public final class RandomStage extends AttemptStage {
    /** So many attempts are drawn ahead. The processor can then work on several at once, because none waits for the one before it. */
    private static final int BATCH = 256;

    /** A larger area does not fit in the processor's cache. */
    private static final int CELLS_IN_CACHE = 300_000;

    private final AwakeSquares squares;
    private final int[] xs = new int[BATCH];
    private final int[] ys = new int[BATCH];
    private final long[] coins = new long[BATCH];

    public RandomStage(AttemptWriter writer, ChunkMap visited) {
        super(writer, visited);
        squares = new AwakeSquares(plan.topology);
    }

    @Override
    void makeAttempts(List<Chunk> awake, Dice dice, MoveListener listener) {
        long start = System.nanoTime();
        Rect area = plan.stage.area();
        if (awake.stream().noneMatch(chunk -> chunk.currentRect.overlaps(area))) {
            return;
        }
        squares.wakeOnly(awake);
        long stream = plan.attemptCoins.stream(dice);
        int attempts = (int) area.area();
        for (int first = 0; first < attempts; first += BATCH) {
            int count = Math.min(BATCH, attempts - first);
            draw(stream, first, count, area);
            if (attempts > CELLS_IN_CACHE) {
                fetch(count);
            }
            make(first, count, dice, listener);
        }
        // The attempts jump from chunk to chunk, and one is too short to time. So each chunk gets its share by its
        // awake cells.
        double perCell = (double) (System.nanoTime() - start) / ChunkMap.cellsIn(awake);
        awake.forEach(chunk -> chunk.addNanos((long) (perCell * chunk.currentRect.area())));
    }

    private void draw(long stream, int first, int count, Rect area) {
        for (int i = 0; i < count; i++) {
            long place = AttemptCoins.place(stream, first + i);
            xs[i] = AttemptCoins.x(place, area);
            ys[i] = AttemptCoins.y(place, area);
            coins[i] = AttemptCoins.coin(stream, first + i);
        }
    }

    /** Reads the cells that the attempts will need. The processor then waits for many of them at once, and not for each in turn. */
    private void fetch(int count) {
        for (int i = 0; i < count; i++) {
            if (squares.isAwake(xs[i], ys[i])) {
                writer.mirror.fetch(xs[i], ys[i]);
            }
        }
    }

    private void make(int first, int count, Dice dice, MoveListener listener) {
        for (int i = 0; i < count; i++) {
            int x = xs[i];
            int y = ys[i];
            boolean isAwake = squares.isAwake(x, y);
            listener.beforeAttempt(first + i, x, y, isAwake);
            int number = isAwake ? table.choose(x, y, coins[i]) : AttemptTable.NO_RULE;
            if (number != AttemptTable.NO_RULE) {
                writer.apply(number, x, y, dice, coins[i]);
                squares.wakeAround(x, y);
            }
        }
    }
}
