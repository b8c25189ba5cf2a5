package sandlab.sim;

import sandlab.grid.BitGrid;
import sandlab.grid.LongList;
import sandlab.grid.Strips;
import sandlab.grid.Topology;

/** Counts the groups of cells that share a side, also across a wrapped edge. It is a flood fill that takes a strip at a time. */
final class Clusters {
    private final BitGrid marked;
    private final Topology topology;

    /** Two longs for each strip that the flood has reached: its column and row, and the cells that it has taken there. */
    private final LongList front = new LongList();

    private int count;
    private int largest;

    /** Finds the clusters of the marked cells, and unmarks them all. */
    Clusters(BitGrid marked, Topology topology) {
        this.marked = marked;
        this.topology = topology;
        for (int column = 0; column < Strips.count(topology.world().width()); column++) {
            for (int y = 0; y < topology.world().height(); y++) {
                while (marked.strip(column, y) != 0) {
                    count++;
                    take(column, y, Long.lowestOneBit(marked.strip(column, y)));
                    largest = Math.max(largest, flood());
                }
            }
        }
    }

    int count() {
        return count;
    }

    /** The number of cells in the largest cluster. */
    int largest() {
        return largest;
    }

    /** Takes the rest of the cluster that the front is in, and returns the size of the whole cluster. */
    private int flood() {
        int size = 0;
        while (front.size() > 0) {
            long cells = front.removeLast();
            long place = front.removeLast();
            int column = (int) (place >> Integer.SIZE);
            int y = (int) place;
            size += Long.bitCount(cells);
            // Beyond an edge that does not wrap lies the border of the grid, where nothing is marked.
            take(column, topology.y(y - 1), cells);
            take(column, topology.y(y + 1), cells);
            int left = topology.x(column * Strips.LENGTH + Strips.first(cells) - 1);
            int right = topology.x(column * Strips.LENGTH + Strips.last(cells) + 1);
            take(left >> 6, y, 1L << left);
            take(right >> 6, y, 1L << right);
        }
        return size;
    }

    /** Unmarks some cells of a strip, and all that they reach sideways within it. */
    private void take(int column, int y, long reached) {
        long strip = marked.strip(column, y);
        long seeds = strip & reached;
        if (seeds != 0) {
            long taken =
                    spreadRight(seeds, strip) | Long.reverse(spreadRight(Long.reverse(seeds), Long.reverse(strip)));
            marked.setStrip(column, y, strip ^ taken);
            front.add((long) column << Integer.SIZE | y);
            front.add(taken);
        }
    }

    /** The carry of an addition runs from each seed through the marked cells on its right, and clears them. */
    private static long spreadRight(long seeds, long strip) {
        return (strip & ~(strip + seeds)) | seeds;
    }
}
