package sandlab.grid;

import java.util.Arrays;

/** A growing list of longs. It is reused from step to step, so that filling it creates no garbage. */
public final class LongList {
    private long[] items = new long[64];
    private int size;

    public void add(long item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
    }

    public long get(int i) {
        return items[i];
    }

    public void set(int i, long item) {
        items[i] = item;
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    /** Sets the size of the list. The values of its items are then undefined. */
    public void resize(int newSize) {
        if (newSize > items.length) {
            items = new long[Math.max(newSize, 2 * items.length)];
        }
        size = newSize;
    }

    public void sort(int from, int until) {
        Arrays.sort(items, from, until);
    }

    /** Moves every item to the end of another list. */
    public void drainTo(LongList other) {
        for (int i = 0; i < size; i++) {
            other.add(items[i]);
        }
        clear();
    }
}
