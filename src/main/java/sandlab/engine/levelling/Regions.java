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
        // The runs go upwards, so the last exit that is found is the highest.
        for (int run = 0; run < regions.count(); run++) {
            exits.set(run, Place.NONE);
            int y = regions.y(run);
            for (int start = Strips.start(regions.left(run));
                    y > 0 && start < regions.right(run);
                    start += Strips.LENGTH) {
                long open = map.openAbove(start >> 6, y) & Strips.span(start, regions.left(run), regions.right(run));
                if (open != 0) {
                    exits.set(regions.poolOf(run), Place.of(start + Strips.first(open), map.flip(y)));
                }
            }
        }
    }
}
