package sandlab.material;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a material takes and passes heat. This matters only in a world that has a temperature. All temperatures are in °C.
 *
 * @param temperature that of a new cell, or empty for that of the air
 * @param capacity the heat that warms one cell by one degree. Water has 1
 * @param conductivity the heat that crosses the side between two of its cells in one step, for each degree of difference
 * @param thermostat whether its cells always keep the temperature of a new cell
 */
public record Thermal(
        OptionalDouble temperature,
        double capacity,
        double conductivity,
        boolean thermostat,
        Optional<Change> above,
        Optional<Change> below) {
    /** For the cells that a body covers, and those beyond a wall. */
    public static final Thermal INSULATOR =
            new Thermal(OptionalDouble.empty(), 1, 0, false, Optional.empty(), Optional.empty());

    /** The largest diffusivity, which is the conductivity over the capacity. Above it, a cell would give away more heat than it has to spare. */
    public static final double MAX_DIFFUSIVITY = 0.25;

    /**
     * A change of phase, such as melting. Materials are given by id.
     *
     * @param latent the heat that the change takes or gives. While that heat collects, the temperature stays the same
     * @param inAir what a cell becomes instead if it is falling. A solid would hang in the air
     * @param leaves what a {@code share} of the cells become instead, as boiling brine leaves salt
     * @param blast the radius of the blast that the change sets off, or 0
     */
    public record Change(
            double temperature, double latent, int becomes, int inAir, int leaves, double share, int blast) {
        public IntStream products() {
            return IntStream.of(becomes, inAir, leaves);
        }
    }

    public Stream<Change> changes() {
        return Stream.concat(above.stream(), below.stream());
    }

    /** Returns the nearest temperature at which the material does not change its phase. */
    public double stable(double wanted) {
        double atMost = above.isPresent() ? Math.min(above.get().temperature, wanted) : wanted;
        return below.isPresent() ? Math.max(below.get().temperature, atMost) : atMost;
    }
}
