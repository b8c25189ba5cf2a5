package sandlab.reader;

import java.math.BigInteger;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sandlab.formula.Source;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.scenario.Paint;

/** Reads a paint entry that has an {@code array}: the name of a NumPy {@code .npy} file. Each value paints one cell. */
final class ArrayPaintReader {

    private static final int MAX_VALUES_SHOWN = 8;

    private final PictureMaterials pictureMaterials;
    private final Materials materials;
    private final Rect world;
    private final PaintSource source;
    private final PictureBudget budget;

    ArrayPaintReader(PictureMaterials pictureMaterials, Rect world, PaintSource source, PictureBudget budget) {
        this.pictureMaterials = pictureMaterials;
        materials = pictureMaterials.all();
        this.world = world;
        this.source = source;
        this.budget = budget;
    }

    /** Without a legend, each value is the id of a material, as in a file of frames. With one, unlisted values are skipped. */
    Paint read(Fields fields, double fill) {
        Optional<Map<String, Integer>> legend = fields.object("legend", this::legend);
        Point at = fields.optional("at", ShapeReader::point, new Point(0, 0));
        Materials numbered = pictureMaterials.numberedFor(fields);
        List<String> rows = fields.optional("array", value -> rows(value, legend, numbered, at), List.of());

        return Paint.Picture.ofIds(at, rows, materials, fill);
    }

    /** Reads the array of a paint that sets values. Its numbers may be of any type. */
    Source.OfArray readNumbers(Fields fields) {
        Point at = fields.optional("at", ShapeReader::point, new Point(0, 0));
        return fields.optional(
                "array", name -> numbers(name, at), new Source.OfArray(Rect.EMPTY, FloatBuffer.allocate(0)));
    }

    private Source.OfArray numbers(Value name, Point at) {
        NpyArray array = source.array(name);
        budget.spend((long) array.width() * array.height(), name);
        float[] numbers = new float[array.width() * array.height()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = (float) array.number(i % array.width(), i / array.width());
            if (!Float.isFinite(numbers[i])) {
                throw name.error(
                        "array[" + i / array.width() + ", " + i % array.width()
                                + "] is NaN, infinite or larger than 3e38, and no value can hold that; replace it, as with numpy.nan_to_num");
            }
        }
        return new Source.OfArray(areaOf(array, at, name), FloatBuffer.wrap(numbers));
    }

    /** Returns the materials by value. Each value is written in its shortest form. */
    private Map<String, Integer> legend(Fields values) {
        Map<String, Integer> legend = new LinkedHashMap<>();
        values.each((key, value) -> {
            String word = key.strip().toLowerCase(Locale.ROOT);
            String number = Map.of("true", "1", "false", "0").getOrDefault(word, word);
            if (!number.matches("[-+]?\\d{1,20}")) {
                throw value.error(
                        "each key of the legend must be a whole number, as in \"1\", or \"true\" or \"false\"");
            } else if (legend.put(
                            new BigInteger(number).toString(),
                            value.attempt(name -> name.materialId(materials)).orElse(Material.EMPTY))
                    != null) {
                throw value.error("an earlier key of the legend is the same number; remove one of them");
            }
            return key;
        });
        return legend;
    }

    private List<String> rows(Value name, Optional<Map<String, Integer>> legend, Materials numbered, Point at) {
        NpyArray array = source.array(name);
        if (array.kind() == 'f') {
            throw name.error(
                    "this array holds floats; to paint materials, it must hold integers or booleans, as after array.astype(\"uint8\"); to paint a value, add \"set\": {\"dye\": \"array\"}");
        }
        budget.spend((long) array.width() * array.height(), name);
        Map<String, Integer> byValue = legend.orElseGet(() -> IntStream.range(0, numbered.count())
                .boxed()
                .collect(Collectors.toMap(
                        String::valueOf, number -> numbered.get(number).id())));
        Set<String> unused = new LinkedHashSet<>(byValue.keySet());
        Set<String> unlisted = new LinkedHashSet<>();
        List<String> rows = new ArrayList<>();
        char[] row = new char[array.width()];
        for (int y = 0; y < array.height(); y++) {
            for (int x = 0; x < row.length; x++) {
                if (x > 0 && array.get(x, y) == array.get(x - 1, y)) {
                    row[x] = row[x - 1];
                    continue;
                }
                String value = array.describe(array.get(x, y));
                row[x] = (char) byValue.getOrDefault(value, (int) Paint.Picture.UNPAINTED)
                        .intValue();
                unused.remove(value);
                if (row[x] == Paint.Picture.UNPAINTED && unlisted.size() <= MAX_VALUES_SHOWN) {
                    unlisted.add(value);
                }
            }
            rows.add(new String(row));
        }
        if (legend.isEmpty() && !unlisted.isEmpty()) {
            throw name.error("the array has values that are not the number of a material: " + listOf(unlisted)
                    + "; say what they are, as in \"legend\": {\""
                    + unlisted.iterator().next() + "\": \"stone\"}");
        } else if (legend.isPresent()) {
            checkLegend(name, unused, unlisted, unused.size() == byValue.size());
        }
        areaOf(array, at, name);
        return rows;
    }

    /** Returns the cells on which an array lies, and warns if some are outside the world. */
    private Rect areaOf(NpyArray array, Point at, Value name) {
        var area = new Rect(at.x(), at.y(), array.width(), array.height());
        if (!area.intersection(world).equals(area)) {
            name.warn("this array is " + array.width() + " wide and " + array.height()
                    + " high, and a part of it lies outside the world. Its first index is y");
        }
        return area;
    }

    private static void checkLegend(Value name, Set<String> unused, Set<String> unlisted, boolean paintsNothing) {
        if (paintsNothing) {
            throw name.error(
                    "this paints nothing: \"legend\" lists none of the array's values, which are " + listOf(unlisted));
        }
        // A 0 is usually the background, so it needs no entry.
        unlisted.remove("0");
        if (!unlisted.isEmpty()) {
            name.warn("these values are not in \"legend\", so they paint nothing: " + listOf(unlisted));
        }
        if (!unused.isEmpty()) {
            name.warn("the array does not have these values of \"legend\": " + listOf(unused));
        }
    }

    private static String listOf(Set<String> values) {
        return values.stream()
                .limit(MAX_VALUES_SHOWN)
                .collect(Collectors.joining(", ", "", values.size() > MAX_VALUES_SHOWN ? " and more" : ""));
    }
}
