package sandlab.io.document;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import sandlab.grid.Point;
import sandlab.io.InputException;
import sandlab.io.json.Fields;
import sandlab.io.json.Value;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.scenario.Paint;
import sandlab.scenario.World;

/** Turns a PNG into paint, a cell for each pixel. */
final class ImageReader {
    private static final String EMBEDDED = "data:image/png;base64,";
    private static final int MAX_MEGABYTES = 32;
    private static final long MAX_PIXELS = 8192L * 8192;

    /** How far, in red, green and blue together, a pixel may be from a colour of the legend. */
    private static final int TOLERANCE = 30;

    /** No material has this id, so as a symbol it leaves its cell alone. */
    private static final char UNPAINTED = Material.WALL;

    private final Materials materials;
    private final String source;

    /** Paths start from the folder of {@code source}. */
    ImageReader(Materials materials, String source) {
        this.materials = materials;
        this.source = source;
    }

    /**
     * With a legend, other colours leave their cells alone. Without, each is the material that is nearest in colour.
     */
    Paint read(Fields fields, double fill, Function<Value, Integer> materialId) {
        Optional<Map<Integer, Integer>> legend = fields.object("legend", colors -> legend(colors, materialId));
        Map<Integer, Integer> byColor = new LinkedHashMap<>(legend.orElse(Map.of()));
        if (legend.isEmpty()) {
            materials.paintable().forEach(material -> byColor.putIfAbsent(material.color(), material.id()));
        }
        List<String> rows = fields.optional("image", value -> {
                    List<String> read =
                            rows(decode(value), byColor, legend.isPresent() ? TOLERANCE : Integer.MAX_VALUE);
                    if (!byColor.isEmpty()
                            && read.stream().allMatch(row -> row.chars().allMatch(symbol -> symbol == UNPAINTED))) {
                        throw value.wrong("this paints nothing: no pixel that shows has a colour of the \"legend\"");
                    }
                    return read;
                })
                .orElse(List.of());
        Map<Character, Integer> symbols = materials.paintable().stream()
                .collect(Collectors.toMap(material -> (char) material.id(), Material::id));
        return new Paint.Picture(
                fields.optional("at", ShapeReader::point).orElse(new Point(0, 0)), rows, symbols, fill);
    }

    /** The image as text that holds it whole, so that a saved file needs no other. */
    static String embedded(String name, String source) {
        return name.startsWith(EMBEDDED) ? name : EMBEDDED + Base64.getEncoder().encodeToString(bytes(name, source));
    }

    private static Map<Integer, Integer> legend(Fields colors, Function<Value, Integer> materialId) {
        Map<Integer, Integer> legend = new LinkedHashMap<>();
        for (String key : colors.keys()) {
            colors.optional(key, value -> {
                int color = Definition.parseColor(key)
                        .orElseThrow(() -> value.wrong("a key here is a colour in hex, as in \"#808080\""));
                legend.put(color, materialId.apply(value));
                return color;
            });
        }
        return legend;
    }

    private static byte[] bytes(String name, String source) {
        if (name.startsWith(EMBEDDED)) {
            return Base64.getDecoder().decode(name.substring(EMBEDDED.length()));
        }
        Path file = Path.of(source).resolveSibling(name);
        if (name.matches("\\w+://.*") || (Files.exists(file) && !Files.isRegularFile(file))) {
            throw new IllegalArgumentException("an image must be a file, and not an address, a folder or a device");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes((MAX_MEGABYTES << 20) + 1);
            if (bytes.length > MAX_MEGABYTES << 20) {
                throw new IllegalArgumentException("an image may have " + MAX_MEGABYTES + " MB at most");
            }
            return bytes;
        } catch (IOException e) {
            throw InputException.cannot("read", file, e);
        }
    }

    private BufferedImage decode(Value value) {
        byte[] bytes;
        try {
            bytes = bytes(value.text(), source);
        } catch (InputException | IllegalArgumentException e) {
            throw value.wrong(String.valueOf(e.getMessage()));
        }
        javax.imageio.ImageReader reader =
                ImageIO.getImageReadersByFormatName("png").next();
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(in);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if (Math.max(width, height) > World.MAX_SIDE || (long) width * height > MAX_PIXELS) {
                throw value.wrong("it is " + width + " by " + height + ", and an image may have " + World.MAX_SIDE
                        + " pixels a side and 8192² in all");
            }
            return reader.read(0);
        } catch (IOException e) {
            throw value.wrong("this is no PNG, or a damaged one; save it as PNG");
        } finally {
            reader.dispose();
        }
    }

    private static List<String> rows(BufferedImage image, Map<Integer, Integer> byColor, int tolerance) {
        Map<Integer, Character> known = new HashMap<>();
        List<String> rows = new ArrayList<>();
        char[] row = new char[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < row.length; x++) {
                int argb = pixel(image, x, y);
                row[x] = argb >>> 24 < 128
                        ? UNPAINTED
                        : known.computeIfAbsent(argb & 0xffffff, rgb -> nearest(rgb, byColor, tolerance));
            }
            rows.add(new String(row));
        }
        return rows;
    }

    /** Java takes grey to be linear light, and would brighten it; so that is read as it is stored. */
    private static int pixel(BufferedImage image, int x, int y) {
        ColorModel model = image.getColorModel();
        if (model.getNumColorComponents() > 1) {
            return image.getRGB(x, y);
        }
        int shift = model.getComponentSize(0) - Byte.SIZE;
        int alpha = model.hasAlpha() ? image.getRaster().getSample(x, y, 1) >> shift : 0xff;
        return alpha << 24 | (image.getRaster().getSample(x, y, 0) >> shift) * 0x010101;
    }

    private static char nearest(int rgb, Map<Integer, Integer> byColor, int tolerance) {
        return byColor.entrySet().stream()
                .filter(entry -> distance(rgb, entry.getKey()) <= tolerance)
                .min(Comparator.comparingInt(entry -> distance(rgb, entry.getKey())))
                .map(entry -> (char) entry.getValue().intValue())
                .orElse(UNPAINTED);
    }

    private static int distance(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((one >> shift & 0xff) - (other >> shift & 0xff)))
                .sum();
    }
}
