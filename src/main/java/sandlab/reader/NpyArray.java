package sandlab.reader;

import java.math.BigInteger;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.apache.commons.lang3.StringUtils;
import sandlab.json.Spelling;
import sandlab.scenario.WorldSize;

/**
 * A two-dimensional array of numbers, in NumPy's {@code .npy} format. Such a file has six magic bytes, two bytes of
 * version, the length of a header, the header as a Python dictionary, and then the values.
 *
 * @param size the bytes in one value
 * @param kind NumPy's letter for the type: b for booleans, i for integers, u for those without a sign, and f for floats
 * @param columnsFirst whether the values are stored column by column, which NumPy calls Fortran order
 */
public record NpyArray(int width, int height, int size, char kind, boolean columnsFirst, ByteBuffer values) {
    /** Thrown if a file cannot be used. The message says why, and what to do. */
    public static final class Unusable extends Exception {
        Unusable(String message) {
            super(message);
        }
    }

    /** NumPy starts the values at a multiple of this many bytes. */
    private static final int ALIGNMENT = 64;

    private static final String MAGIC = "\u0093NUMPY";
    private static final Pattern NUMBER_TYPE = Pattern.compile("([<>|=]?)([iu][1248]|b1|f[48])");
    private static final String DAMAGED = "this .npy file is damaged; save it again with numpy.save";

    public static NpyArray parse(byte[] bytes) throws Unusable {
        checkMagic(new String(bytes, 0, Math.min(bytes.length, MAGIC.length()), StandardCharsets.ISO_8859_1));
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        String header = header(bytes, file);
        Matcher type = type(entry(header, "descr", "['\"][^'\"]*['\"]|\\[").replaceAll("['\"]", ""));
        int[] shape = shape(entry(header, "shape", "\\([\\d\\s,L]*\\)"));
        int size = type.group(2).charAt(1) - '0';
        long expected = (long) shape[0] * shape[1] * size;
        if (file.remaining() < expected) {
            throw new Unusable("this file is cut short: its array needs " + expected + " bytes, but only "
                    + file.remaining() + " are there");
        } else if (file.remaining() > expected) {
            throw new Unusable("this file has more data after its array; save each array in a file of its own");
        }
        return new NpyArray(
                shape[1],
                shape[0],
                size,
                type.group(2).charAt(0),
                entry(header, "fortran_order", "True|False").equals("True"),
                file.slice().order(type.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN));
    }

    /** The value in row y and column x. An unsigned value of 2⁶³ or more comes out negative: see {@link #describe}. */
    public long get(int x, int y) {
        int at = (columnsFirst ? x * height + y : y * width + x) * size;
        long value = switch (size) {
            case 1 -> values.get(at);
            case 2 -> values.getShort(at);
            case 4 -> values.getInt(at);
            default -> values.getLong(at);
        };
        return kind == 'i' ? value : value & -1L >>> (Long.SIZE - size * Byte.SIZE);
    }

    /** The number in row y and column x, whatever its type. */
    public double number(int x, int y) {
        long bits = get(x, y);
        if (kind == 'f') {
            return size == Float.BYTES ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
        }
        return kind == 'u' && bits < 0 ? bits + 0x1p64 : bits;
    }

    /** Writes a value that {@link #get} has returned as the number that it is. */
    public String describe(long value) {
        return kind == 'i' ? Long.toString(value) : Long.toUnsignedString(value);
    }

    private static void checkMagic(String start) throws Unusable {
        if (start.startsWith("PK")) {
            throw new Unusable(
                    "this is an .npz archive, which can hold several arrays; save one of them with numpy.save");
        } else if (start.startsWith("\u0080")) {
            throw new Unusable("this is a pickle, which sandlab never opens; save the array with numpy.save");
        } else if (!start.equals(MAGIC)) {
            throw new Unusable("this is not a NumPy .npy file; save the array with numpy.save");
        }
    }

    /** Reads the header, and leaves the buffer at the first value. */
    private static String header(byte[] bytes, ByteBuffer file) throws Unusable {
        try {
            int version = Byte.toUnsignedInt(file.get(MAGIC.length()));
            if (version < 1 || version > 3) {
                throw new Unusable("this .npy file has version " + version + ", but only 1 to 3 are known");
            }
            file.position(MAGIC.length() + 2);
            int length = version == 1 ? Short.toUnsignedInt(file.getShort()) : file.getInt();
            String header = new String(bytes, file.position(), length, StandardCharsets.ISO_8859_1);
            file.position(file.position() + length);
            return header;
        } catch (IndexOutOfBoundsException | BufferUnderflowException | IllegalArgumentException tooShort) {
            throw new Unusable(DAMAGED);
        }
    }

    private static String entry(String header, String key, String form) throws Unusable {
        Matcher found =
                Pattern.compile("['\"]" + key + "['\"]\\s*:\\s*(" + form + ")").matcher(header);
        if (!found.find()) {
            throw new Unusable(DAMAGED);
        }
        return found.group(1);
    }

    private static Matcher type(String code) throws Unusable {
        Matcher type = NUMBER_TYPE.matcher(code);
        if (type.matches()) {
            return type;
        }
        String found = switch (StringUtils.left(StringUtils.stripStart(code, "<>|="), 1)) {
            case "f" -> "floats of an unusual size";
            case "c" -> "complex numbers";
            case "O" -> "pickled Python objects, which sandlab never opens";
            case "U", "S" -> "text";
            case "[", "V" -> "records with several fields";
            default -> "values of the type " + Spelling.quote(code);
        };
        throw new Unusable(
                "this array holds " + found
                        + "; it must hold integers or booleans, as after array.astype(\"uint8\"), or for a value floats of 32 or 64 bits");
    }

    /** Returns the height and the width. */
    private static int[] shape(String tuple) throws Unusable {
        List<BigInteger> sides = Pattern.compile("\\d{1,30}")
                .matcher(tuple)
                .results()
                .map(side -> new BigInteger(side.group()))
                .limit(64)
                .toList();
        String has = "this array has the shape " + StringUtils.abbreviate(StringUtils.normalizeSpace(tuple), 60);
        if (sides.size() != 2) {
            throw new Unusable(has + ", but it must have two dimensions, (height, width)"
                    + (sides.size() > 2 ? "; take one layer, as in array[-1]" : ""));
        } else if (sides.stream()
                .anyMatch(side -> side.signum() == 0 || side.compareTo(BigInteger.valueOf(WorldSize.MAX_SIDE)) > 0)) {
            throw new Unusable(has + ", but each side must be from 1 to " + WorldSize.MAX_SIDE);
        }
        return sides.stream().mapToInt(BigInteger::intValue).toArray();
    }

    /** Returns the start of a {@code .npy} file, up to its values. {@code type} is written as NumPy does, such as "&lt;f8". */
    public static byte[] header(String type, long... shape) {
        String sizes = LongStream.of(shape).mapToObj(size -> size + ",").collect(Collectors.joining(" "));
        String text = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (" + sizes + "), }";
        // The format's number and the text's length take two bytes each.
        text += " ".repeat(Math.floorMod(-(MAGIC.length() + 4 + text.length() + 1), ALIGNMENT)) + "\n";
        String start = MAGIC + (char) 1 + (char) 0 + (char) (text.length() & 0xff) + (char) (text.length() >> 8);
        return (start + text).getBytes(StandardCharsets.ISO_8859_1);
    }
}
