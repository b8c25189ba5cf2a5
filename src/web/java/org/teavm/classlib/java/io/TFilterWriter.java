package org.teavm.classlib.java.io;

import java.io.Writer;
import org.jspecify.annotations.NullMarked;

/** Stands in for {@code FilterWriter}. A class of Jackson extends it, but the player never creates that class. */
@NullMarked
public abstract class TFilterWriter extends Writer {
    protected final Writer out;

    protected TFilterWriter(Writer out) {
        this.out = out;
    }
}
