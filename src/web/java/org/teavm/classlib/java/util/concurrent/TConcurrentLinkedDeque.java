package org.teavm.classlib.java.util.concurrent;

import java.util.ArrayDeque;
import org.jspecify.annotations.NullMarked;

/** Stands in for {@code ConcurrentLinkedDeque}, which Jackson uses. There is only one thread. */
@NullMarked
public final class TConcurrentLinkedDeque<E> extends ArrayDeque<E> {}
