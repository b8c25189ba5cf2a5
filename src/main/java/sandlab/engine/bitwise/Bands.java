package sandlab.engine.bitwise;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sandlab.engine.kernel.Chunk;
import sandlab.grid.Strips;

/**
 * Groups the awake tiles into vertical bands, two tiles wide. One thread does all the tiles of a band. Work that writes
 * to the tiles on the left and right runs in two passes: first the even bands, and then the odd ones.
 */
final class Bands {
    static final int PASSES = 2;
    private static final int WIDTH = 2 * Strips.LENGTH;

    /** The awake tiles of each band. */
    private final List<List<Chunk>> bands;

    private final List<List<Chunk>> busy = new ArrayList<>();

    Bands(int worldWidth) {
        bands = Stream.<List<Chunk>>generate(ArrayList::new)
                .limit(worldWidth / WIDTH + 1L)
                .toList();
    }

    void sort(List<Chunk> awake) {
        bands.forEach(List::clear);
        for (int i = 0; i < awake.size(); i++) {
            bands.get(awake.get(i).bounds.x() / WIDTH).add(awake.get(i));
        }
    }

    /** The bands that have awake tiles. The next call of this method or of {@link #ofPass} overwrites the list. */
    List<List<Chunk>> all() {
        return select(0, 1);
    }

    /** The bands of one pass that have awake tiles. */
    List<List<Chunk>> ofPass(int pass) {
        return select(pass, PASSES);
    }

    private List<List<Chunk>> select(int first, int every) {
        busy.clear();
        for (int band = first; band < bands.size(); band += every) {
            if (!bands.get(band).isEmpty()) {
                busy.add(bands.get(band));
            }
        }
        return busy;
    }
}
