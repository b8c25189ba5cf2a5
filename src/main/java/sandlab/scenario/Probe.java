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

    /** What follows the name and a dot in each of its columns. One that has a single value has none. */
    default List<String> parts() {
        return List.of();
    }

    default List<String> columns() {
        return parts().isEmpty()
                ? List.of(name())
                : parts().stream().map(part -> name() + "." + part).toList();
    }

    /** Cells and particles. */
    record Count(String name, Set<Integer> materials, Shape area) implements Probe {}

    /** The centre of mass; or the standard deviation around it, across and down. */
    record Mass(String name, Set<Integer> materials, Shape area, boolean spread) implements Probe {
        @Override
        public List<String> parts() {
            return List.of("x", "y");
        }
    }

    /** In {@code every}th column of the area, how far its highest cell reaches above the area's bottom. */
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

    /**
     * The cells that a sink has taken in the steps {@code from} ≤ step &lt; {@code until}; in all, or for each step.
     */
    record Flux(String name, Set<Integer> materials, String sink, int from, int until, boolean perStep)
            implements Probe {
        /** What it counts, in words. A count that was saved belongs to the probes of which this is the same. */
        public String countKey(Materials all) {
            boolean takesAll =
                    all.matter().stream().filter(Material::canMove).allMatch(one -> materials.contains(one.id()));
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

    /** Arithmetic over the columns of earlier probes, and {@code step}. */
    record Formula(String name, ToDoubleFunction<Map<String, Double>> value) implements Probe {}
}
