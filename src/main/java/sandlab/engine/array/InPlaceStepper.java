package sandlab.engine.array;

import java.util.Arrays;
import sandlab.engine.EngineSettings;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.MoveListener;
import sandlab.grid.BoundingBox;
import sandlab.grid.CellArrays;
import sandlab.grid.Dice;
import sandlab.grid.Purpose;
import sandlab.grid.Rect;
import sandlab.material.Material;
import sandlab.rule.Intent;
import sandlab.rule.Rules;

/** Scans one chunk in the in-place scheme. Each thread has a stepper of its own. */
final class InPlaceStepper {
    private final CellArrays cells;
    private final ArrayMovement movement;
    private final Rules.Order order;

    /** By index, the cells that have had their one move of this step. */
    private final boolean[] moved;

    private final int[] columns = new int[EngineSettings.MAX_CHUNK_SIZE];
    private final BoundingBox change = new BoundingBox();

    InPlaceStepper(CellArrays cells, ArrayMovement movement, Rules.Order order, boolean[] moved) {
        this.cells = cells;
        this.movement = movement;
        this.order = order;
        this.moved = moved;
    }

    /**
     * A move can free a cell that is visited later in the same step, so the rectangle grows during the scan. Each row
     * is put in order across the whole chunk, or that order would depend on the rectangle.
     */
    void scan(Chunk chunk, Dice dice, MoveListener listener) {
        BoundingBox area = chunk.currentRect;
        for (int y = area.bottom - 1; y >= area.top; y--) {
            if (!movement.anyCanMove(area.left, area.right, y)) {
                continue;
            }
            orderRow(chunk.bounds, y, dice);
            for (int i = 0; i < chunk.bounds.width(); i++) {
                int x = columns[i];
                if (x >= area.left && x < area.right && !moved[cells.index(x, y)]) {
                    visit(chunk, x, y, dice, listener);
                }
            }
        }
    }

    /** No move ends more than a cell outside the rectangle. Neighbours may clear the same marks, which is harmless. */
    void clearMovedFlags(Chunk chunk) {
        BoundingBox area = chunk.currentRect;
        for (int y = area.top - 1; y <= area.bottom; y++) {
            Arrays.fill(moved, cells.index(area.left - 1, y), cells.index(area.right + 1, y), false);
        }
    }

    /** Left to right, or an inside-out Fisher–Yates shuffle. */
    private void orderRow(Rect bounds, int y, Dice dice) {
        long salt = dice.roll(Purpose.SHUFFLE, 0, bounds.x(), y);
        for (int i = 0; i < bounds.width(); i++) {
            int other = order == Rules.Order.SHUFFLED ? (int) (((Dice.mix(salt, i) >>> 32) * (i + 1)) >>> 32) : i;
            columns[i] = columns[other];
            columns[other] = bounds.x() + i;
        }
    }

    private void visit(Chunk chunk, int x, int y, Dice dice, MoveListener listener) {
        listener.beforeTurn(x, y);
        Intent intent = movement.intentAt(x, y, dice);
        if (intent == Intent.REST) {
            return;
        }
        chunk.restless.include(x, y);
        int from = cells.index(x, y);
        int to = cells.index(x + intent.dx(), y + intent.dy());
        boolean moves = intent.isMove() && !moved[to];
        if (intent == Intent.HALT) {
            movement.halt(from);
            chunk.changed.include(x, y);
        } else if (moves) {
            movement.move(from, to, intent, x, y, dice);
            moved[to] = true;
            moved[from] = cells.material(from) != Material.EMPTY;
            change.clear();
            change.include(x, y);
            change.include(x + intent.dx(), y + intent.dy());
            chunk.changed.include(change);
            chunk.currentRect.include(change, 1, chunk.bounds);
        }
        listener.afterTurn(x, y, intent, moves);
    }
}
