package sandlab.io;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import sandlab.text.EnumNames;
import sandlab.text.InputException;
import sandlab.text.Location;

/** The formats of the files that sandlab writes. A file never gets the ending of another format. */
public enum FileFormat {
    JSON("json"),
    RLE("rle"),
    CSV("csv"),
    PNG("png"),
    GIF("gif"),
    NPZ("npz", "zip"),
    HTML("html", "htm"),
    /** Plain text, with no ending of its own. */
    TEXT;

    /** Well-known formats that no output has. Any other ending, such as {@code .txt} or {@code .out}, promises no format. */
    private static final List<String> FOREIGN = List.of(
            "cells", "lif", "life", "mc", "mcl", "gz", "npy", "tsv", "xls", "xlsx", "ods", "jpg", "jpeg", "bmp", "tif",
            "tiff", "webp", "svg", "pdf", "mp4", "xml", "yaml", "yml", "h5", "parquet");

    private final String endings;

    FileFormat(String... endings) {
        this.endings = String.join(" ", endings);
    }

    /** Whether a file has one of this format's endings. */
    public boolean isEndingOf(Path file) {
        return !endings.isEmpty() && List.of(endings.split(" ")).contains(endingOf(file));
    }

    /** Returns the path, or throws if its ending promises another format. */
    public Path check(Path file) {
        if (!isEndingOf(file)
                && (FOREIGN.contains(endingOf(file))
                        || Stream.of(values()).anyMatch(other -> other.isEndingOf(file)))) {
            throw new InputException(
                    Location.of(file.toString()),
                    "this output is " + (this == TEXT ? "plain text" : name()) + ", so its name cannot end in ."
                            + endingOf(file) + "; let it end in ." + (this == TEXT ? "txt" : EnumNames.of(this)));
        }
        return file;
    }

    private static String endingOf(Path file) {
        return FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT);
    }
}
