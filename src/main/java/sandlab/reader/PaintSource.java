package sandlab.reader;

import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import sandlab.json.Value;
import sandlab.reader.pattern.CellPattern;

/** Gives the reader the images, patterns and arrays that a scenario names, so that it needs no file system and no image decoder. */
@FunctionalInterface
public interface PaintSource {
    /** The key of a scenario that holds the contents of its images, patterns and arrays. */
    String FILES = "files";

    interface Image {
        int width();

        int height();

        /** Returns the colour of a pixel as 0xAARRGGBB. */
        int argb(int x, int y);

        /** If the image has 16 bits for each colour, returns the largest of those numbers. {@link #argb} keeps 8 bits. */
        default OptionalInt largestSixteenBitSample() {
            return OptionalInt.empty();
        }
    }

    /**
     * Decodes the image that {@code name} names. On failure, throws the exception made by {@link Value#error}.
     *
     * @param checkSize is called with the width and height before decoding. It throws if the image is too large
     */
    Image decode(Value name, BiConsumer<Integer, Integer> checkSize);

    /** Reads the pattern file that {@code name} names. On failure, throws the exception made by {@link Value#error}. */
    default CellPattern pattern(Value name) {
        throw name.error("no file can be opened here; give the lines of the pattern as a list");
    }

    /** Reads a pattern that a scenario names, or that it holds as a list of lines. */
    default CellPattern patternOrLines(Value value) {
        return value.isList() ? PatternPaintReader.fromLines(value) : pattern(value);
    }

    /** Reads the NumPy file that {@code name} names. On failure, throws the exception made by {@link Value#error}. */
    default NpyArray array(Value name) {
        throw name.error("no NumPy file can be opened here");
    }

    /** Returns a source that also finds the files that a scenario holds itself. {@code files} has their contents, by name. */
    default PaintSource withStored(Map<String, String> files) {
        return this;
    }
}
