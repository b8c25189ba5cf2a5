package sandlab.engine.levelling;

import sandlab.grid.LongList;

/**
 * Gives a number to each boundary, in the order in which {@link Rims} finds them. A <em>boundary</em> is the part of a
 * pool's rim that lies under one blob of a lighter fluid.
 *
 * <p>Each pool has a linked list of its boundaries, and the one that was asked for last is moved to the front.
 * Neighbouring cells usually touch the same blob, so the search in that list is short.
 */
final class Boundaries {
    private static final int END = -1;

    /** For each pool, the first boundary of its list. */
    private final LongList firsts = new LongList();

    // For each boundary: its material and blob, and the next boundary of its pool.
    private final LongList keys = new LongList();
    private final LongList nexts = new LongList();

    void clear(int pools) {
        keys.clear();
        nexts.clear();
        firsts.clear();
        while (firsts.size() < pools) {
            firsts.add(END);
        }
    }

    int count() {
        return keys.size();
    }

    /** Returns the id of a boundary's medium: the lighter fluid that lies over the pool there. */
    int materialOf(int boundary) {
        return (int) keys.get(boundary) & 0xff;
    }

    /**
     * Returns the number of the boundary between a pool and one blob of a material. A new boundary gets the next free
     * number.
     */
    int numberOf(int pool, int material, int blob) {
        long key = (long) blob << Byte.SIZE | material;
        int before = END;
        int found = (int) firsts.get(pool);
        while (found != END && keys.get(found) != key) {
            before = found;
            found = (int) nexts.get(found);
        }
        if (found == END) {
            found = keys.size();
            keys.add(key);
            nexts.add(firsts.get(pool));
        } else if (before != END) {
            nexts.set(before, nexts.get(found));
            nexts.set(found, firsts.get(pool));
        }
        firsts.set(pool, found);
        return found;
    }
}
