package sandlab.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipException;
import org.apache.commons.lang3.ArrayUtils;
import sandlab.json.JsonTreeParser;
import sandlab.text.InputException;
import sandlab.text.Location;

/** Reads whole files, up to a size limit. Text may be UTF-8 or UTF-16, with or without a byte-order mark. */
public final class InputFile {

    private static final String BYTE_ORDER_MARK = "\ufeff";

    private InputFile() {}

    public static String text(Path file) {
        byte[] bytes = bytes(file, JsonTreeParser.MAX_MEGABYTES, "paint large pictures from a PNG, not from rows");
        return decode(file.toString(), bytes);
    }

    /** Reads a file or a pipe, whose size is known only after reading. It unpacks gzip. {@code remedy} is shown if the file is too large. */
    public static byte[] bytes(Path file, int maxMegabytes, String remedy) {
        int limit = maxMegabytes << 20;
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) <= limit) {
                byte[] bytes = Gzip.unpackedIfNeeded(in.readNBytes(limit + 1), limit + 1);
                if (bytes.length <= limit) {
                    return bytes;
                }
            }
            throw new InputException(
                    Location.of(file.toString()), "this file may have " + maxMegabytes + " MB at most; " + remedy);
        } catch (ZipException | EOFException e) {
            throw new InputException(Location.of(file.toString()), "this gzip file is damaged or cut short");
        } catch (IOException e) {
            throw FileProblems.cannot("read", file, e);
        }
    }

    /**
     * Splits text at any kind of line end. Bytes that are not valid text become U+FFFD, because old pattern files have
     * comments in all kinds of encodings.
     */
    public static List<String> lines(byte[] bytes) {
        String text = new String(bytes, charsetOf(bytes));
        return (text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text)
                .lines()
                .toList();
    }

    /** Reads a text resource of the program. The path is relative to the package {@code sandlab}. */
    public static String resource(String path) {
        try (InputStream in = InputFile.class.getResourceAsStream("/sandlab/" + path)) {
            return decode(path, Objects.requireNonNull(in, path).readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String decode(String source, byte[] bytes) {
        Charset charset = charsetOf(bytes);
        CharBuffer decoded = CharBuffer.allocate(bytes.length);
        CoderResult result = charset.newDecoder().decode(ByteBuffer.wrap(bytes), decoded, true);
        boolean failed = result.isError();
        String text = decoded.flip().toString();
        if (text.indexOf('\0') >= 0
                || (failed && charset.equals(StandardCharsets.UTF_8) && ArrayUtils.contains(bytes, (byte) 0))) {
            throw new InputException(
                    Location.of(source), "this file is binary, but a scenario or checkpoint must be JSON text");
        }
        if (failed) {
            int line = 1 + (int) text.chars().filter(c -> c == '\n').count();
            throw new InputException(
                    new Location(source, line, text.length() - text.lastIndexOf('\n')),
                    "this is not " + charset.name() + " text; save the file as UTF-8");
        }
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    /** JSON starts with a byte-order mark or an ASCII character, so its first two bytes show whether it is UTF-16. */
    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length >= 2 && (bytes[0] == 0 || bytes[0] == (byte) 0xfe)) {
            return StandardCharsets.UTF_16BE;
        }
        if (bytes.length >= 2 && (bytes[1] == 0 || bytes[1] == (byte) 0xfe)) {
            return StandardCharsets.UTF_16LE;
        }
        return StandardCharsets.UTF_8;
    }
}
