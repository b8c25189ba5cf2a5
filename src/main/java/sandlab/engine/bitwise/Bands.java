package sandlab.engine.bitwise;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sandlab.engine.kernel.Chunk;
import sandlab.grid.Strips;

/**
 * Divides the awake tiles among the threads. It groups the tiles into {@link TileStack}s, and the stacks into
 * <em>bands</em>. A band is two tiles wide and as high as the world, and one thread computes all of it.
 *
 * <p>Some work also writes to the tiles on the left and right. That work is done in two passes: first the even bands,
 * and then the odd ones. Two threads then always have two tiles between them, so they never write to the same tile.
 *
 * <pre>
 *   tile    0 1   2 3   4 5   6 7
 *   band     0     1     2     3
 *   pass     0     1     0     1
 * </pre>
 */
final class Bands {
    static final int PASSES = 2;
    private static final int WIDTH = 2 * Strips.LENGTH;

    /** The stacks of each band. */
    private final List<List<TileStack>> bands;

    private final List<List<TileStack>> busy = new ArrayList<>();

    /** The stack objects. Each step uses them again, so that {@link #sort} leaves nothing for the garbage collector. */
    private final List<TileStack> stacks = new ArrayList<>();

    /** For each strip column, its lowest stack so far. */
    private final @Nullable TileStack[] lowest;

    Bands(int worldWidth) {
        lowest = new TileStack[Strips.count(worldWidth)];
        bands = Stream.<List<TileStack>>generate(ArrayList::new)
                .limit(worldWidth / WIDTH + 1L)
                .toList();
    }

    /** Groups the awake tiles of this step into stacks and bands. The tiles must be in the order of their numbers. */
    void sort(List<Chunk> awake) {
        bands.forEach(List::clear);
        Arrays.fill(lowest, null);
        int used = 0;
        for (int i = 0; i < awake.size(); i++) {
            Chunk tile = awake.get(i);
            TileStack above = lowest[tile.bounds.x() / Strips.LENGTH];
            if (above == null || !above.tryToAdd(tile)) {
                if (used == stacks.size()) {
                    stacks.add(new TileStack());
                }
                TileStack stack = stacks.get(used++);
                stack.start(tile);
                lowest[tile.bounds.x() / Strips.LENGTH] = stack;
                bands.get(tile.bounds.x() / WIDTH).add(stack);
            }
        }
    }

    /**
     * Returns the bands that have awake tiles. The next call of this method or of {@link #ofPass} overwrites the list.
     */
    List<List<TileStack>> all() {
        return select(0, 1);
    }

    /**
     * Returns the bands of one pass that have awake tiles. The next call of this method or of {@link #all} overwrites
     * the list.
     */
    List<List<TileStack>> ofPass(int pass) {
        return select(pass, PASSES);
    }

    private List<List<TileStack>> select(int first, int every) {
        busy.clear();
        for (int band = first; band < bands.size(); band += every) {
            if (!bands.get(band).isEmpty()) {
                busy.add(bands.get(band));
            }
        }
        return busy;
    }
}
