package sandlab.engine.levelling;

import sandlab.grid.LongList;
import sandlab.grid.Strips;

/**
 * Finds the blobs of one fluid, so that a {@link Route} can pass through that fluid. A <em>blob</em> is a set of the
 * fluid's cells that are connected by their sides, whether or not they rest on anything. Its <em>exit</em> is its
 * highest cell with an open cell above it, or for a gas its lowest cell with an open cell below it. A blob without an
 * exit is a sealed pocket.
 *
 * <p>The blobs are found only when a caller asks for one. The methods use the rows of the world, even if the
 * {@link FluidMap} is upside down.
 */
final class Blobs {
    private final FluidMap map;
    private final Pools search;
    private final Stretches blobs;
    private final LongList exits = new LongList();
    private int mapVersion = -1;

    Blobs(FluidMap map) {
        this.map = map;
        search = new Pools(map, false);
        blobs = search.stretches;
    }

    /**
     * Returns the number of the blob that holds a cell, or {@link Stretches#NONE} if the cell does not hold this fluid.
     */
    int blobAt(int x, int y) {
        if (mapVersion != map.version()) {
            mapVersion = map.version();
            find();
        }
        return blobs.poolAt(x, map.flip(y));
    }

    /**
     * Returns the {@link Place} of the exit of the blob that holds a cell. It is {@link Place#NONE} if there is no such
     * blob, or if the blob has no exit.
     */
    long exitFrom(int x, int y) {
        int blob = blobAt(x, y);
        return blob == Stretches.NONE ? Place.NONE : exits.get(blob);
    }

    private void find() {

        search.find();
        exits.resize(blobs.count());
        for (int stretch = 0; stretch < blobs.count(); stretch++) {
            exits.set(stretch, Place.NONE);
        }
        // The tops are listed from the bottom row up, so the last exit that is found for a blob is its highest.
        for (int strip = 0; strip < search.topStripCount(); strip++) {
            int start = Place.x(search.topStripPlace(strip));
            int y = Place.y(search.topStripPlace(strip));
            for (long rest = y > 0 ? search.topsIn(strip) : 0; rest != 0; rest &= ~search.inFirstStretch(strip, rest)) {
                exits.set(
                        blobs.poolOf(search.firstStretch(strip, rest)),
                        Place.of(start + Strips.first(rest), map.flip(y)));
            }
        }
    }
}
