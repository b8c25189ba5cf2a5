package sandlab.engine.bitwise;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sandlab.engine.kernel.Chunk;
import sandlab.grid.Strips;

/**
 * Groups the awake tiles into {@link TileStack}s, and those into vertical bands, two tiles wide. One thread does all the tiles of a band. Work that writes
 * to the tiles on the left and right runs in two passes: first the even bands, and then the odd ones.
 */
final class Bands {
    static final int PASSES = 2;
    private static final int WIDTH = 2 * Strips.LENGTH;

    /** The stacks of each band. */
    private final List<List<TileStack>> bands;

    private final List<List<TileStack>> busy = new ArrayList<>();

    /** Stacks are used again in each step, so that sorting makes no garbage. */
    private final List<TileStack> stacks = new ArrayList<>();

    /** For each strip column, its lowest stack so far. */
    private final @Nullable TileStack[] lowest;

    Bands(int worldWidth) {
        lowest = new TileStack[Strips.count(worldWidth)];
        bands = Stream.<List<TileStack>>generate(ArrayList::new)
                .limit(worldWidth / WIDTH + 1L)
                .toList();
    }

    /** The tiles must be in the order of their numbers. */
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

    /** The bands that have awake tiles. The next call of this method or of {@link #ofPass} overwrites the list. */
    List<List<TileStack>> all() {
        return select(0, 1);
    }

    /** The bands of one pass that have awake tiles. */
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
