package sandlab.reader;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.material.Materials;
import sandlab.scenario.Paint;
import sandlab.scenario.WorldSize;

/** Reads a paint entry that has an {@code image}. Each pixel paints one cell. */
final class ImagePaintReader {
    /** The max distance from a pixel to a legend colour: the sum of the differences in red, green and blue. */
    private static final int TOLERANCE = 30;

    private final PictureMaterials pictureMaterials;
    private final Materials materials;
    private final Rect world;
    private final PaintSource source;
    private final PictureBudget budget;

    ImagePaintReader(PictureMaterials pictureMaterials, Rect world, PaintSource source, PictureBudget budget) {
        this.world = world;
        this.budget = budget;
        this.pictureMaterials = pictureMaterials;
        materials = pictureMaterials.all();
        this.source = source;
    }

    /** Without a legend, a pixel becomes the material nearest in colour. With one, unlisted colours are skipped. */
    Paint read(Fields fields, double fill) {
        Optional<Map<Integer, Integer>> legend = fields.object("legend", this::legend);
        Materials numbered = pictureMaterials.numberedFor(fields);
        List<String> rows = fields.optional("image", value -> rows(value, legend, numbered), List.of());

        Paint paint =
                Paint.Picture.ofIds(fields.optional("at", ShapeReader::point, new Point(0, 0)), rows, materials, fill);
        Rect area = paint.bounds();
        if (!fields.anyProblemSoFar() && !world.encloses(area)) {
            fields.optional("image", value -> value)
                    .ifPresent(value -> value.warn("this image is " + area.width() + " wide and " + area.height()
                            + " high, and a part of it lies outside the world"));
        }
        return paint;
    }

    private Map<Integer, Integer> legend(Fields colors) {
        Map<Integer, Integer> legend = new LinkedHashMap<>();
        colors.each((key, value) -> {
            int color = MaterialDefinition.parseColor(key)
                    .orElseThrow(
                            () -> value.error("each key of the legend must be a colour in hex, as in \"#808080\""));
            int material = value.materialId(materials);
            Integer earlier = legend.put(color, material);
            if (earlier != null && earlier != material) {
                value.warn("an earlier key of the legend is the same colour, and has no effect; remove one of them");
            }
            return color;
        });
        return legend;
    }

    private void checkSize(int width, int height, Value value) {
        long pixels = (long) width * height;
        if (Math.max(width, height) > WorldSize.MAX_SIDE || pixels > Paint.Picture.MAX_CELLS) {
            throw value.error("the image is " + width + " by " + height + ", but the limit is " + WorldSize.MAX_SIDE
                    + " pixels per side and 8192² in total; scale it down, or cut it into tiles");
        }
        budget.spend(pixels, value);
    }

    private List<String> rows(Value image, Optional<Map<Integer, Integer>> legend, Materials numbered) {
        PaintSource.Image pixels = source.decode(image, (width, height) -> checkSize(width, height, image));
        Map<Integer, Integer> byColor = legend.orElseGet(() -> materialsByColor(pixels, numbered));
        int tolerance = legend.isPresent() ? TOLERANCE : Integer.MAX_VALUE;
        Set<Integer> unmatched = new LinkedHashSet<>(byColor.keySet());
        Function<Integer, Character> symbolOf = rgb -> {
            Optional<Integer> color = nearest(rgb, byColor.keySet(), tolerance);
            color.ifPresent(unmatched::remove);
            return color.map(byColor::get).map(id -> (char) id.intValue()).orElse(Paint.Picture.UNPAINTED);
        };
        Map<Integer, Character> symbolByColor = new HashMap<>();
        List<String> rows = new ArrayList<>();
        char[] row = new char[pixels.width()];
        for (int y = 0; y < pixels.height(); y++) {
            for (int x = 0; x < row.length; x++) {
                int argb = pixels.argb(x, y);
                row[x] = argb >>> 24 < 128
                        ? Paint.Picture.UNPAINTED
                        : symbolByColor.computeIfAbsent(argb & 0xffffff, symbolOf);
            }
            rows.add(new String(row));
        }
        if (legend.isPresent() && !unmatched.isEmpty()) {
            reportUnmatched(image, pixels, unmatched, unmatched.size() == byColor.size());
        } else if (legend.isEmpty() && symbolByColor.isEmpty()) {
            throw image.error("this paints nothing: the image has no visible pixel");
        }
        return rows;
    }

    /**
     * Tells the user about legend colours that match no pixel. That is an error if the image is clearly not painted as
     * meant. Otherwise it is a warning, because one legend may serve several images.
     */
    private static void reportUnmatched(Value image, PaintSource.Image pixels, Set<Integer> colors, boolean all) {
        String unmatched = colors.stream()
                .map("#%06x"::formatted)
                .collect(Collectors.joining(", ", "no visible pixel matches these colours of \"legend\": ", ""));
        int largest = pixels.largestSixteenBitSample().orElse(0);
        if (largest > 0 && largest <= 0xff) {
            throw image.error(unmatched + ". The image has 16 bits, and its largest value is " + largest
                    + " out of 65535, so every pixel is black; save it with 8 bits, keeping the values");
        }
        String why = largest == 0 ? "" : ". The image has 16 bits, so each of its values is divided by 256";
        if (all) {
            throw image.error("this paints nothing: no visible pixel has a colour listed in \"legend\"" + why);
        }
        image.warn(unmatched + why);
    }

    /** If two materials have the same colour, the first gets it. Only a flat picture can tell them apart. */
    private static Map<Integer, Integer> materialsByColor(PaintSource.Image pixels, Materials numbered) {
        List<Integer> flat = numbered.flatColors();
        Set<Integer> flatSet = Set.copyOf(flat);
        boolean isFlat = IntStream.range(0, pixels.width() * pixels.height())
                .allMatch(i -> flatSet.contains(pixels.argb(i % pixels.width(), i / pixels.width()) & 0xffffff));
        Map<Integer, Integer> byColor = new LinkedHashMap<>();
        if (isFlat) {
            numbered.paintable().forEach(material -> byColor.put(flat.get(byColor.size()), material.id()));
        } else {
            PictureMaterials.withoutLaterBuiltIn(numbered)
                    .forEach(material -> byColor.putIfAbsent(material.color(), material.id()));
        }
        return byColor;
    }

    private static Optional<Integer> nearest(int rgb, Set<Integer> colors, int tolerance) {
        return colors.stream()
                .filter(color -> distance(rgb, color) <= tolerance)
                .min(Comparator.comparingInt(color -> distance(rgb, color)));
    }

    private static int distance(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((one >> shift & 0xff) - (other >> shift & 0xff)))
                .sum();
    }
}
