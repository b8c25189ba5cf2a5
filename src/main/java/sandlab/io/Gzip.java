package sandlab.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.GZIPOutputStream;

/** Compresses bytes in memory. */
public final class Gzip {
    /** This byte of gzip names the system that wrote it. It is set to "unknown", so that a browser saves the same text. */
    private static final int SYSTEM_BYTE = 9;

    private Gzip() {}

    public static byte[] compress(byte[] bytes) {
        var compressed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(compressed)) {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        byte[] gzip = compressed.toByteArray();
        gzip[SYSTEM_BYTE] = (byte) 0xff;
        return gzip;
    }
}
