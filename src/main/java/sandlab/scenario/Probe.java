package sandlab.scenario;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import sandlab.grid.Rect;
import sandlab.grid.Shape;
import sandlab.material.Material;
import sandlab.material.Materials;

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

    /** The number of cells and particles in an area. */
    record Count(String name, Set<Integer> materials, Shape area) implements Probe {}

    /** The centre of mass. If {@code spread} is true, the standard deviation around that centre, in x and y. */
    record Mass(String name, Set<Integer> materials, Shape area, boolean spread) implements Probe {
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

    /** How many cells a sink removed in the steps {@code from} ≤ step &lt; {@code until}, in total or per step. */
    record Flux(String name, Set<Integer> materials, String sink, int from, int until, boolean perStep)
            implements Probe {
        /**
         * Describes what the probe counts. A checkpoint stores the count under this key, so the text must not change.
         */
        public String countKey(Materials all) {
            boolean takesAll =
                    all.nonEmpty().stream().filter(Material::canMove).allMatch(one -> materials.contains(one.id()));
            List<String> names = materials.stream()
                    .map(id -> all.get(id).name().toLowerCase(Locale.ROOT))
                    .sorted()
                    .toList();
            return (takesAll ? "all" : names) + " into " + sink + " from " + from + " until " + until;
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
}
