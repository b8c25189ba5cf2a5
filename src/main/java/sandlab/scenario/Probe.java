package sandlab.scenario;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import sandlab.formula.CellFormula;
import sandlab.grid.Rect;
import sandlab.grid.Shape;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.rule.stage.Variant;

/** Something that is measured after each step. It changes no cell. {@code materials} are ids. */
public sealed interface Probe {
    String name();

    /** The suffixes of the probe's columns, such as x in "centre.x". Empty if the probe has a single value. */
    default List<String> parts() {
        return List.of();
    }

    default List<String> columns() {
        return parts().isEmpty()
                ? List.of(name())
                : parts().stream().map(part -> name() + "." + part).toList();
    }

    /** Whether the probe gives a row of several heights, which together show the shape of a surface. */
    default boolean isProfile() {
        return this instanceof Heights && !parts().isEmpty();
    }

    /** A probe that looks at the cells of some materials in an area. */
    sealed interface OfCells extends Probe {
        Set<Integer> materials();

        Shape area();
    }

    /** The number of cells and particles in an area. */
    record Count(String name, Set<Integer> materials, Shape area) implements OfCells {}

    /** The centre of mass. If {@code spread} is true, the standard deviation around that centre, in x and y. */
    record Mass(String name, Set<Integer> materials, Shape area, boolean spread) implements OfCells {
        @Override
        public List<String> parts() {
            return List.of("x", "y");
        }
    }

    /** The height of each column's highest cell above the bottom of the area. The columns are {@code every} apart. */
    record Heights(String name, Set<Integer> materials, Rect area, int every) implements Probe {
        @Override
        public List<String> parts() {
            return count() == 1
                    ? List.of()
                    : IntStream.range(0, count()).mapToObj(String::valueOf).toList();
        }

        /** How many heights it measures. */
        public int count() {
            return Math.max(0, area.width() - 1) / every + 1;
        }
    }

    /** The standard deviation of some heights. */
    record Roughness(String name, Heights heights) implements Probe {}

    /**
     * The number of places at which a picture matches. All the cells that it tests must lie in the area.
     *
     * @param pictures the tests of the picture, and of each copy that its symmetry adds
     */
    record Matches(String name, List<List<Variant.Test>> pictures, Shape area) implements Probe {}

    /** A probe that depends on earlier steps, so that its value cannot be read from the cells. Snapshots store what it has collected. */
    sealed interface Stored extends Probe {
        /** The first step that adds to it. A checkpoint after that step must have stored it. */
        int from();

        /** Describes what the probe collects. A checkpoint stores it under this key, so the text must not change. */
        String countKey(Materials all);
    }

    /**
     * The mean of a formula over all steps from {@code from} on, and its standard error.
     *
     * @param needs the names of the probes that must be read for the formula
     */
    record Mean(String name, ToDoubleFunction<Map<String, Double>> of, int from, Set<String> needs, String key)
            implements Stored {
        @Override
        public List<String> parts() {
            return List.of("value", "error");
        }

        @Override
        public String countKey(Materials all) {
            return key;
        }
    }

    /** A probe that counts events. */
    sealed interface Counter extends Stored {
        Set<Integer> materials();
    }

    /** How many cells a sink removed in the steps {@code from} ≤ step &lt; {@code until}, in total or per step. */
    record Flux(String name, Set<Integer> materials, String sink, int from, int until, boolean perStep)
            implements Counter {
        @Override
        public String countKey(Materials all) {
            return (hasAllThatMove(materials, all) ? "all" : namesOf(materials, all)) + " into " + sink + " from "
                    + from + " until " + until;
        }
    }

    /**
     * The net number of cells that have moved down across the top of a row, or right across the left side of a column.
     *
     * @param line the number of that row or column
     * @param area only a move that starts here counts
     */
    record Crossings(String name, Set<Integer> materials, boolean isRow, int line, Rect area, int from, int until)
            implements Counter {
        @Override
        public String countKey(Materials all) {
            return keyOf(materials, all) + (isRow ? " across row " : " across column ") + line + keyOf(area) + " from "
                    + from + " until " + until;
        }
    }

    /** The number of cells that changed to or from one of the materials in the last step. */
    record Changed(String name, Set<Integer> materials, Shape area) implements Counter {
        /** Each step starts the count again, so this probe may be added to a checkpoint. */
        @Override
        public int from() {
            return Integer.MAX_VALUE;
        }

        @Override
        public String countKey(Materials all) {
            return keyOf(materials, all) + " changed for " + name + keyOf(area.bounds());
        }
    }

    /** The number of groups of cells that share a side, and the size of the largest. */
    record Clusters(String name, Set<Integer> materials, Shape area) implements OfCells {
        @Override
        public List<String> parts() {
            return List.of("count", "largest");
        }
    }

    /**
     * The mean, the smallest, the largest and the sum of a formula's results.
     *
     * @param countsParticles whether it measures the particles of the materials too
     */
    record OfValues(String name, CellFormula formula, Set<Integer> materials, Shape area, boolean countsParticles)
            implements Probe {
        @Override
        public List<String> parts() {
            return List.of("mean", "min", "max", "sum");
        }
    }

    record OfBody(String name, String body) implements Probe {
        @Override
        public List<String> parts() {
            return List.of("x", "y", "angle");
        }
    }

    /** A formula over {@code step} and the columns of earlier probes. */
    record Formula(String name, ToDoubleFunction<Map<String, Double>> value) implements Probe {}

    /** Whether two keys of counts may be those of one probe with no {@code material}. Its materials change with the stages. */
    static boolean differOnlyInUsualMaterials(String key, String other) {
        return key.startsWith("all and [")
                && other.startsWith("all and [")
                && StringUtils.substringAfter(key, ']').equals(StringUtils.substringAfter(other, ']'));
    }

    private static List<String> namesOf(Set<Integer> ids, Materials all) {
        return ids.stream()
                .map(id -> all.get(id).name().toLowerCase(Locale.ROOT))
                .sorted()
                .toList();
    }

    /** A set with every material that moves has one name, so that its key stays the same when a material is added. */
    private static String keyOf(Set<Integer> ids, Materials all) {
        boolean takesAll = hasAllThatMove(ids, all);
        Set<Integer> named =
                ids.stream().filter(id -> !(takesAll && all.get(id).canMove())).collect(Collectors.toSet());
        return (takesAll ? "all and " : "") + namesOf(named, all);
    }

    private static String keyOf(Rect area) {
        return " in " + List.of(area.x(), area.y(), area.width(), area.height());
    }

    private static boolean hasAllThatMove(Set<Integer> ids, Materials all) {
        return all.nonEmpty().stream().filter(Material::canMove).allMatch(one -> ids.contains(one.id()));
    }
}
