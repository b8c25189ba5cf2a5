package tools.jackson.core.util;

import org.jspecify.annotations.NullMarked;

/** Stands in for Jackson's {@link BufferRecycler}, which needs a {@code VarHandle}. It always makes new buffers. */
@NullMarked
public final class BufferRecyclerInBrowser implements RecyclerPool.WithPool<BufferRecyclerInBrowser> {
    private static final int MIN_LENGTH = 256;

    @Override
    public BufferRecyclerInBrowser withPool(RecyclerPool<BufferRecyclerInBrowser> pool) {
        return this;
    }

    public char[] allocCharBuffer(int kind) {
        return allocCharBuffer(kind, 0);
    }

    public char[] allocCharBuffer(int kind, int minLength) {
        return new char[Math.max(MIN_LENGTH, minLength)];
    }

    public void releaseCharBuffer(int kind, char[] buffer) {}

    @Override
    public void releaseToPool() {}
}
