package sandlab.engine.array;

import org.jspecify.annotations.NullMarked;

/** Stands in for {@link FourBytes} in a browser, which has no {@code VarHandle}. */
@NullMarked
final class FourBytesInBrowser {
    private FourBytesInBrowser() {}

    static int read(byte[] bytes, int first) {
        return (bytes[first] & 0xff)
                | (bytes[first + 1] & 0xff) << 8
                | (bytes[first + 2] & 0xff) << 16
                | bytes[first + 3] << 24;
    }
}
