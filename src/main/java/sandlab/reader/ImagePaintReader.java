package sandlab.reader;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sandlab.grid.Point;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.scenario.Paint;
import sandlab.scenario.WorldSize;

/** Reads a paint entry that has an {@code image}. Each pixel paints one cell. */
final class ImagePaintReader {

    private static final long MAX_PIXELS = 8192L * 8192;
    private static final long MAX_TOTAL_PIXELS = (long) WorldSize.MAX_SIDE * WorldSize.MAX_SIDE;

    /** The max distance from a pixel to a legend colour: the sum of the differences in red, green and blue. */
    private static final int TOLERANCE = 30;

    /** The symbol for a pixel that leaves its cell unchanged. Other symbols are material ids, and none has this id. */
    private static final char UNPAINTED = Material.WALL;

    private final Materials materials;
    private final ImageSource images;
    private long pixelsSoFar;

    ImagePaintReader(Materials materials, ImageSource images) {
        this.materials = materials;
        this.images = images;
    }

    /** Without a legend, a pixel becomes the material nearest in colour. With one, unlisted colours are skipped. */
    Paint read(Fields fields, double fill) {
        Optional<Map<Integer, Integer>> legend = fields.object("legend", this::legend);
        Map<Integer, Integer> byColor = new LinkedHashMap<>(legend.orElse(Map.of()));
        if (legend.isEmpty()) {
            materials.paintable().forEach(material -> byColor.putIfAbsent(material.color(), material.id()));
        }
        int tolerance = legend.isPresent() ? TOLERANCE : Integer.MAX_VALUE;
        List<String> rows = fields.optional("image", value -> rows(value, byColor, tolerance), List.of());
        Map<Character, Integer> symbols = materials.paintable().stream()
                .collect(Collectors.toMap(material -> (char) material.id(), Material::id));
        return new Paint.Picture(fields.optional("at", ShapeReader::point, new Point(0, 0)), rows, symbols, fill);
    }

    private Map<Integer, Integer> legend(Fields colors) {
        Map<Integer, Integer> legend = new LinkedHashMap<>();
        colors.each((key, value) -> {
            int color = MaterialDefinition.parseColor(key)
                    .orElseThrow(
                            () -> value.error("each key of the legend must be a colour in hex, as in \"#808080\""));
            legend.put(color, value.materialId(materials));
            return color;
        });
        return legend;
    }

    private void checkSize(int width, int height, Value value) {
        long pixels = (long) width * height;
        if (Math.max(width, height) > WorldSize.MAX_SIDE || pixels > MAX_PIXELS) {
            throw value.error("the image is " + width + " by " + height + ", but the limit is " + WorldSize.MAX_SIDE
                    + " pixels per side and 8192² in total; scale it down, or cut it into tiles");
        }
        pixelsSoFar += pixels;
        if (pixelsSoFar > MAX_TOTAL_PIXELS) {
            throw value.error(
                    "a scenario's images may have " + WorldSize.MAX_SIDE + "² pixels in total; leave some out");
        }
    }

    private List<String> rows(Value image, Map<Integer, Integer> byColor, int tolerance) {
        ImageSource.Image pixels = images.decode(image, (width, height) -> checkSize(width, height, image));
        Map<Integer, Character> symbolByColor = new HashMap<>();
        List<String> rows = new ArrayList<>();
        char[] row = new char[pixels.width()];
        for (int y = 0; y < pixels.height(); y++) {
            for (int x = 0; x < row.length; x++) {
                int argb = pixels.argb(x, y);
                row[x] = argb >>> 24 < 128
                        ? UNPAINTED
                        : symbolByColor.computeIfAbsent(argb & 0xffffff, rgb -> nearest(rgb, byColor, tolerance));
            }
            rows.add(new String(row));
        }
        if (!byColor.isEmpty() && symbolByColor.values().stream().allMatch(symbol -> symbol == UNPAINTED)) {
            throw image.error("this paints nothing: no visible pixel has a colour listed in \"legend\"");
        }
        return rows;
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
