package sandlab.engine.array;

import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.MovePhases;

/** What the two schemes over {@link CellArrays} have in common. */
abstract class ArrayScheme implements MovePhases {
    private final ArrayMovement movement;

    ArrayScheme(ArrayMovement movement) {
        this.movement = movement;
    }

    @Override
    public final void markRestlessCells(Chunk chunk) {
        for (int y = chunk.bounds.y(); y < chunk.bounds.bottom(); y++) {
            for (int x = chunk.bounds.x(); x < chunk.bounds.right(); x++) {
                if (!movement.rests(x, y)) {
                    chunk.restless.include(x, y);
                }
            }
        }
    }

    @Override
    public final void prepare(boolean hasTimers) {
        movement.carryLifetimes(hasTimers);
    }
}
