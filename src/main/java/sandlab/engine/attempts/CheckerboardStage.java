package sandlab.engine.attempts;

import java.util.List;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.MoveListener;
import sandlab.grid.Dice;
import sandlab.grid.Rect;
import sandlab.grid.Strips;
import sandlab.rule.stage.AttemptCoins;

/** One colour of the schedule {@code checkerboard}, cell by cell. These cells do not read each other, so their order does not matter. */
public final class CheckerboardStage extends AttemptStage {
    private final int colour;
    private final long[] words = new long[AttemptCoins.WORDS];

    public CheckerboardStage(AttemptWriter writer, ChunkMap visited, int colour) {
        super(writer, visited);
        this.colour = colour;
    }

    @Override
    void makeAttempts(List<Chunk> awake, Dice dice, MoveListener listener) {
        for (Chunk chunk : awake) {
            long began = System.nanoTime();
            Rect area = chunk.currentRect.toRect().intersection(plan.stage.area());
            for (int y = area.y(); y < area.bottom(); y++) {
                for (int start = Strips.start(area.x()); start < area.right(); start += Strips.LENGTH) {
                    attemptInStrip(
                            Strips.span(start, area.x(), area.right()) & AttemptCoins.cellsOfColour(colour, y),
                            start,
                            y,
                            dice);
                }
            }
            chunk.addNanos(System.nanoTime() - began);
        }
    }

    private void attemptInStrip(long cells, int start, int y, Dice dice) {
        if (cells != 0) {
            plan.attemptCoins.draw(dice, start + Strips.first(cells), y, words);
        }
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int x = start + Strips.first(rest);
            long coin = AttemptCoins.coinFrom(words, x);
            int number = table.choose(x, y, coin);
            if (number != AttemptTable.NO_RULE) {
                writer.apply(number, x, y, dice, coin);
            }
        }
    }
}
