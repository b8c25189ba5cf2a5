package sandlab.material;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The laws of heat in one world. Each grain holds a whole number of <em>units</em> of heat, which is 0 at 0 °C. Its temperature is
 * that number over its capacity, except while latent heat collects. Materials are given by id.
 *
 * <p>The units are stored in a float, like any value that moves. A float holds every whole number up to 2²⁴, and the limits here keep them below that.
 */
public final class Heat {
    /** The units that warm a cell of capacity 1 by one degree. */
    public static final int UNITS = 1024;

    /** The name by which formulas read the temperature. */
    public static final String NAME = "temperature";

    public static final String HOW_TO_ADD =
            "this world has no heat; give the air a temperature, as in \"world\": {\"temperature\": 20}";

    public static final int COLDEST = -273;
    public static final int HOTTEST = 5000;
    public static final int MAX_LATENT = 2500;
    public static final int MAX_CAPACITY = 10;
    public static final double MIN_CAPACITY = 0.01;

    /** The most heat that a cell may hold besides its latent heat, in degrees of a cell of capacity 1. */
    private static final double MAX_CONTENT = 13_500;

    /** At exactly the largest diffusivity, a chessboard of hot and cold cells would flip for ever. */
    private static final double JUST_STABLE = Thermal.MAX_DIFFUSIVITY * (1 - 0x1p-12);

    /** The air in the empty cells. {@code cooling} is the conductance between it and a cell beside it. */
    public record Air(double temperature, double cooling) {
        public static final double USUAL_COOLING = 0.004;
    }

    /**
     * The numbers of one material. A cell's temperature is its heat times {@code degreesPerUnit}, but between {@code lowest} and {@code highest}.
     * It can hold from {@code least} to {@code most} units without changing.
     */
    public record Limits(float degreesPerUnit, float lowest, float highest, float least, float most) {}

    private final Air air;
    private final List<Thermal> thermals;
    private final int count;
    private final double hottest;

    // By material.
    private final Limits[] limits;
    private final float[] fresh;

    // For each pair of materials, the units that cross a side for each degree. The second table is for heat that goes
    // upwards.
    private final float[] conductances;
    private final float[] upwards;

    public Heat(Air air, Materials materials) {
        this.air = air;
        thermals = materials.all().stream().map(Material::thermal).toList();
        count = materials.count();
        hottest = hottestFor(materials);
        fresh = new float[count];
        limits = new Limits[count];
        Arrays.fill(limits, new Limits(0, (float) air.temperature, (float) air.temperature, 0, 0));
        materials.nonEmpty().forEach(material -> tabulate(material.id()));
        conductances = new float[count * count];
        upwards = new float[count * count];
        for (int pair = 0; pair < conductances.length; pair++) {
            Material one = materials.get(pair / count);
            Material other = materials.get(pair % count);
            conductances[pair] = (float) (UNITS * conductanceBetween(one, other));
            boolean mixes = one.findsItsLevel()
                    && other.findsItsLevel()
                    && one.kind() == other.kind()
                    && conductances[pair] > 0;
            upwards[pair] = mixes ? (float) (UNITS * stableLimit(one, other)) : conductances[pair];
        }
    }

    /** Returns the highest temperature that every one of some materials can hold. */
    public static double hottestFor(Materials materials) {
        return Math.floor(materials.all().stream()
                .mapToDouble(material -> MAX_CONTENT / material.thermal().capacity())
                .reduce(HOTTEST, Math::min));
    }

    private void tabulate(int id) {
        Thermal thermal = thermals.get(id);
        double temperature = thermal.temperature().orElse(thermal.stable(air.temperature));
        fresh[id] = at(id, temperature);
        limits[id] = thermal.thermostat()
                ? new Limits(0, (float) temperature, (float) temperature, fresh[id], fresh[id])
                : new Limits(
                        (float) (1 / (UNITS * thermal.capacity())),
                        (float) thermal.stable(Double.NEGATIVE_INFINITY),
                        (float) thermal.stable(Double.POSITIVE_INFINITY),
                        thermal.below()
                                .map(change -> completing(id, change, -1))
                                .orElse(Float.NEGATIVE_INFINITY),
                        thermal.above().map(change -> completing(id, change, 1)).orElse(Float.POSITIVE_INFINITY));
    }

    /** The heat crosses half of each cell, so their resistances add up. */
    private double conductanceBetween(Material one, Material other) {
        double first = one.thermal().conductivity();
        double second = other.thermal().conductivity();
        if (one.id() == count - 1 || other.id() == count - 1 || (one.isEmpty() && other.isEmpty())) {
            return 0;
        }
        double wanted = one.isEmpty() || other.isEmpty()
                ? air.cooling
                : first * second == 0 ? 0 : 2 * first * second / (first + second);
        return Math.min(
                wanted,
                one.isEmpty()
                        ? stableLimit(other, other)
                        : other.isEmpty() ? stableLimit(one, one) : stableLimit(one, other));
    }

    private static double stableLimit(Material one, Material other) {
        return JUST_STABLE * Math.min(one.thermal().capacity(), other.thermal().capacity());
    }

    public Air air() {
        return air;
    }

    /** The highest temperature in this world. It is lower if a material has a large capacity. */
    public double hottest() {
        return hottest;
    }

    public Thermal thermalOf(int material) {
        return thermals.get(material);
    }

    /** The material that passes no heat. It stands for all that lies beyond an edge. */
    public int insulator() {
        return count - 1;
    }

    public float temperature(int material, float heat) {
        return temperature(heat, limits[material].degreesPerUnit, limits[material].lowest, limits[material].highest);
    }

    public static float temperature(float heat, float degreesPerUnit, float lowest, float highest) {
        return Math.min(highest, Math.max(lowest, heat * degreesPerUnit));
    }

    public Limits limitsOf(int material) {
        return limits[material];
    }

    /** The units that cross the side between two cells for each degree of difference, unless they go upwards. */
    public float conductance(int one, int other) {
        return conductances[one * count + other];
    }

    /** Warm fluid under cold passes its heat faster, in place of convection. */
    public float conductanceUpwards(int one, int other) {
        return upwards[one * count + other];
    }

    /** Returns the whole units that flow from one cell to the cell beside it. {@code difference} is how much warmer the first one is. */
    public int flowAcross(int from, int to, float difference) {
        return (int) flow(conductance(from, to), conductance(from, to), difference);
    }

    /** Returns the whole units that flow from one cell to the cell below it. */
    public int flowDown(int from, int to, float difference) {
        return (int) flow(conductance(from, to), conductanceUpwards(from, to), difference);
    }

    /** Returns the whole units that cross a side, which has one conductance for each direction. Less than one unit does not flow, so a world comes to rest. */
    public static float flow(float forwards, float backwards, float difference) {
        return wholePart(forwards * difference) - wholePart(-backwards * difference);
    }

    /** Rounds down, and gives 0 for a negative number. A float above 2²³ has no fraction. Unlike a cast, this can be done for many cells at once. */
    private static float wholePart(float units) {
        return Math.max(0, units - 0.5f) + 0x1p23f - 0x1p23f;
    }

    /** The heat of a new cell. */
    public float fresh(int material) {
        return fresh[material];
    }

    /** Whether a cell keeps its temperature, whatever flows: it is a thermostat, or holds no grain. */
    public boolean isHeld(int material) {
        return material == Material.EMPTY
                || material == count - 1
                || thermals.get(material).thermostat();
    }

    /** Whether a cell can simply keep an amount of heat. If not, it {@link #isHeld}, or its change of phase is complete. */
    public boolean canKeep(int material, float heat) {
        return heat >= limits[material].least && heat <= limits[material].most;
    }

    /** Returns the change of phase that a cell has begun or completed, if any. */
    public Optional<Thermal.Change> changeOf(int material, float heat) {
        Thermal thermal = thermals.get(material);
        return thermal.above()
                .filter(change -> heat > sensible(material, change.temperature()))
                .or(() -> thermal.below().filter(change -> heat < sensible(material, change.temperature())))
                .filter(any -> !isHeld(material));
    }

    /** Returns the share of a change's latent heat that a cell has collected. */
    public double progress(int material, float heat, Thermal.Change change) {
        return Math.min(1, Math.abs(heat - sensible(material, change.temperature())) / (UNITS * change.latent()));
    }

    /** Returns the heat of the product of a completed change. It has the change's temperature, and all heat that was left over. */
    public float afterChange(int material, float heat, Thermal.Change change, int product) {
        float leftOver = heat > limits[material].most ? heat - limits[material].most : heat - limits[material].least;
        return product == Material.EMPTY ? 0 : limited(product, sensible(product, change.temperature()) + leftOver);
    }

    /**
     * Returns the heat of a grain that a reaction or a rule has turned into another material. It keeps its temperature, unless the
     * product has one of its own. {@code more} is the heat that the reaction gives.
     */
    public float afterReaction(int material, float heat, int product, double more) {
        Thermal thermal = thermals.get(product);
        if (isHeld(product)) {
            return fresh[product];
        }
        boolean isNew = material == Material.EMPTY || thermal.temperature().isPresent();
        float start = product == material
                ? heat
                : isNew ? fresh[product] : sensible(product, thermal.stable(temperature(material, heat)));
        return more == 0 ? start : limited(product, start + nearestWhole(UNITS * more));
    }

    /** Returns the heat of a cell at a temperature. Beyond a change of phase, that is the heat with which it becomes its product at that temperature. */
    public float at(int material, double temperature) {
        return material == Material.EMPTY || material == count - 1
                ? 0
                : (float) Math.max(
                        -0x1p24,
                        Math.min(0x1p24, unlimitedAt(material, Math.max(COLDEST, Math.min(hottest, temperature)))));
    }

    /** This ends, because a scenario whose changes of phase form a loop is refused. */
    private double unlimitedAt(int material, double temperature) {
        Thermal thermal = thermals.get(material);
        double edge = thermal.thermostat() ? temperature : thermal.stable(temperature);
        if (edge == temperature) {
            return sensible(material, temperature);
        }
        Thermal.Change change = (temperature > edge ? thermal.above() : thermal.below()).orElseThrow();
        double beyond = unlimitedAt(change.becomes(), temperature) - sensible(change.becomes(), edge);
        return completing(material, change, temperature > edge ? 1 : -1) + beyond;
    }

    /** The heat of a cell at a temperature, with no latent heat. */
    private float sensible(int material, double temperature) {
        return (float) nearestWhole(UNITS * thermals.get(material).capacity() * temperature) + 0;
    }

    private float completing(int material, Thermal.Change change, int direction) {
        return sensible(material, change.temperature()) + direction * (float) nearestWhole(UNITS * change.latent());
    }

    private static double nearestWhole(double units) {
        return Math.floor(units + 0.5);
    }

    private float limited(int material, double heat) {
        return (float) Math.max(at(material, COLDEST), Math.min(at(material, hottest), heat)) + 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Heat heat && air.equals(heat.air) && thermals.equals(heat.thermals);
    }

    @Override
    public int hashCode() {
        return air.hashCode();
    }

    @Override
    public String toString() {
        return air.toString();
    }
}
