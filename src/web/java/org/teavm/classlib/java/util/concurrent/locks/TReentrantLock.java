package org.teavm.classlib.java.util.concurrent.locks;

import org.jspecify.annotations.NullMarked;

/** Stands in for {@code ReentrantLock}, which Jackson uses. There is only one thread, so the lock is always free. */
@NullMarked
public final class TReentrantLock {
    public boolean tryLock() {
        return true;
    }

    public void unlock() {}
}
