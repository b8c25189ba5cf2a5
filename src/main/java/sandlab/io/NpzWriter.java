package sandlab.io;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.LongStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import sandlab.reader.NpyArray;

/**
 * Writes a file for {@code numpy.load}: a zip archive with one {@code .npy} file for each array. The values of an array go straight
 * to the stream, so an array may be larger than the memory.
 */
public final class NpzWriter {

    /** Every entry has the same time, so that the same run gives the same file. */
    private static final LocalDateTime TIME = LocalDateTime.of(1980, 1, 2, 0, 0);

    private static final Charset UTF_32 = Charset.forName("UTF-32LE");

    private final ZipOutputStream zip;
    private final DataOutputStream values;

    public NpzWriter(OutputStream out) {
        zip = new ZipOutputStream(out);
        zip.setLevel(Deflater.BEST_SPEED);
        values = new DataOutputStream(new BufferedOutputStream(zip));
    }

    /** Starts an array of unsigned bytes. {@link #addBytes} must then give all of them, with the last index changing fastest. */
    public void beginBytes(String name, long... shape) throws IOException {
        begin(name, "|u1", shape);
    }

    public void addBytes(byte[] more) throws IOException {
        values.write(more);
    }

    /** Adds an array of 32-bit floats. The stream holds their bytes, with the lowest byte of each first. */
    public void addFloats(String name, InputStream bytes, long... shape) throws IOException {
        begin(name, "<f4", shape);
        bytes.transferTo(values);
    }

    public void addDoubles(String name, IntToDoubleFunction valueAt, long... shape) throws IOException {
        begin(name, "<f8", shape);
        long count = LongStream.of(shape).reduce(1, Math::multiplyExact);
        for (int i = 0; i < count; i++) {
            values.writeLong(Long.reverseBytes(Double.doubleToLongBits(valueAt.applyAsDouble(i))));
        }
    }

    /** Adds an array of whole numbers. With no shape, it is a single number. */
    public void addLongs(String name, LongStream numbers, long... shape) throws IOException {
        begin(name, "<i8", shape);
        for (PrimitiveIterator.OfLong each = numbers.iterator(); each.hasNext(); ) {
            values.writeLong(Long.reverseBytes(each.nextLong()));
        }
    }

    /** Adds an array of texts. With no shape, it is a single text. */
    public void addTexts(String name, List<String> texts, long... shape) throws IOException {
        List<byte[]> encoded = texts.stream().map(text -> text.getBytes(UTF_32)).toList();
        int size = encoded.stream().mapToInt(bytes -> bytes.length).reduce(Integer.BYTES, Math::max);
        begin(name, "<U" + size / Integer.BYTES, shape);
        for (byte[] bytes : encoded) {
            values.write(Arrays.copyOf(bytes, size));
        }
    }

    /** Completes the archive, and leaves the stream open. */
    public void finish() throws IOException {
        values.flush();
        zip.finish();
    }

    private void begin(String name, String type, long... shape) throws IOException {
        values.flush();
        var entry = new ZipEntry(name + ".npy");
        entry.setTimeLocal(TIME);
        zip.putNextEntry(entry);
        values.write(NpyArray.header(type, shape));
    }
}
