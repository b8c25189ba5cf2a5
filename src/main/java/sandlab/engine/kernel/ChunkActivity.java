package sandlab.engine.kernel;

import java.util.function.Consumer;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Rect;

/** The work that an engine did in the last step and will do in the next, for each chunk. */
public interface ChunkActivity {
    @FunctionalInterface
    interface Visit {
        void accept(int chunk, long nanos, int cellsVisited);
    }

    ChunkLayout layout();

    /** Reports each chunk that the last step worked on, in the order of their numbers. */
    void forEachVisit(Visit visit);

    long cellsVisited();

    /** How many chunks the next step will work on. */
    int awakeCount();

    /** Reports the rectangle that the next step will visit in each awake chunk. */
    void forEachDirtyRect(Consumer<Rect> action);

    /** A number that grows whenever the chunk's cells may have changed. */
    long revision(int chunk);
}
