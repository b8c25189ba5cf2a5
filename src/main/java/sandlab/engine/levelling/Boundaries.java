package sandlab.engine.levelling;

import sandlab.grid.LongList;

/**
 * Numbers the boundaries of {@link Rims} in the order in which they are found. Each pool has a linked list of its own, with the
 * one that was asked for last at the front. Neighbouring cells usually touch the same blob, so the search is short.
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

    /** The id of the material that a boundary's pool touches. */
    int materialOf(int boundary) {
        return (int) keys.get(boundary) & 0xff;
    }

    /** The number of the boundary between a pool and one blob of a material. If it is new, it gets the next number. */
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
