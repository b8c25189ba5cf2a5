package sandlab.engine.levelling;

import sandlab.grid.LongList;
import sandlab.grid.Strips;

/**
 * The regions of one fluid. A <em>region</em> is a group of the fluid's cells that are connected by their sides. Its
 * <em>exit</em> is its highest cell with an open cell above it. A region without an exit is a sealed pocket.
 *
 * <p>Regions are found only when somebody asks. The methods use the rows of the world, not those of the map.
 */
final class Regions {
    private final FluidMap map;
    private final Pools search;
    private final Runs regions;
    private final LongList exits = new LongList();
    private int mapVersion = -1;

    Regions(FluidMap map) {
        this.map = map;
        search = new Pools(map, false);
        regions = search.runs;
    }

    /** The number of the region that holds a cell, or {@link Runs#NONE}. */
    int regionAt(int x, int y) {
        if (mapVersion != map.version()) {
            mapVersion = map.version();
            find();
        }
        return regions.poolAt(x, map.flip(y));
    }

    /** The {@link Place} of the exit of a cell's region, or {@link Place#NONE}. */
    long exitFrom(int x, int y) {
        int region = regionAt(x, y);
        return region == Runs.NONE ? Place.NONE : exits.get(region);
    }

    private void find() {

        search.find();
        exits.resize(regions.count());
        for (int run = 0; run < regions.count(); run++) {
            exits.set(run, Place.NONE);
        }
        // The tops go upwards, so the last exit that is found is the highest.
        for (int strip = 0; strip < search.topStripCount(); strip++) {
            int start = Place.x(search.topStripPlace(strip));
            int y = Place.y(search.topStripPlace(strip));
            for (long rest = y > 0 ? search.topsIn(strip) : 0; rest != 0; rest &= ~search.inFirstRun(strip, rest)) {
                exits.set(
                        regions.poolOf(search.firstRun(strip, rest)),
                        Place.of(start + Strips.first(rest), map.flip(y)));
            }
        }
    }
}
