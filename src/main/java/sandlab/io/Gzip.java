package sandlab.io;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Packs and unpacks bytes in memory. */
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

    /** Returns at most {@code limit} bytes of what some gzip data holds. Other bytes are returned as they are, as a browser may have unpacked a .gz file. */
    public static byte[] unpackedIfNeeded(byte[] bytes, int limit) throws IOException {
        boolean isGzip =
                bytes.length >= 2 && (char) (bytes[1] << Byte.SIZE | (bytes[0] & 0xff)) == GZIPInputStream.GZIP_MAGIC;
        return isGzip ? new GZIPInputStream(new ByteArrayInputStream(bytes)).readNBytes(limit) : bytes;
    }
}
