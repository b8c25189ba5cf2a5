package org.teavm.classlib.java.util.concurrent.atomic;

import org.jspecify.annotations.NullMarked;

/** Stands in for {@code AtomicLongArray}. There is only one thread, so a plain array will do. */
@NullMarked
public final class TAtomicLongArray {
    private final long[] values;

    public TAtomicLongArray(int length) {
        values = new long[length];
    }

    public TAtomicLongArray(long[] start) {
        values = start.clone();
    }

    public int length() {
        return values.length;
    }

    public long get(int index) {
        return values[index];
    }

    public void set(int index, long value) {
        values[index] = value;
    }

    public long getPlain(int index) {
        return get(index);
    }

    public void setPlain(int index, long value) {
        set(index, value);
    }

    public long addAndGet(int index, long amount) {
        values[index] += amount;
        return values[index];
    }

    public long incrementAndGet(int index) {
        return addAndGet(index, 1);
    }
}
