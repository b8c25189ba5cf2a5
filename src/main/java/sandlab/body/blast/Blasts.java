package sandlab.body.blast;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import sandlab.body.displacement.Particles;
import sandlab.body.physics.GridAccess;
import sandlab.body.physics.RigidBody;
import sandlab.body.state.Particle;
import sandlab.grid.Blast;
import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.grid.Purpose;
import sandlab.grid.Rect;
import sandlab.grid.Vec;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Reaction;

/**
 * Carries out the blasts of a step. They throw powder and liquid, break weak solids, push bodies, and set off explosives. A material is
 * <em>explosive</em> if a reaction with a blast turns it into the very thing that it meets, as gunpowder meets fire and becomes fire.
 */
public final class Blasts {
    /** However large a charge is, it adds no more than this to the radius. So the work grows only in proportion to the charge. */
    private static final int MAX_GROWTH = 28;

    private static final double MAX_SPEED = 3.2; // cells per step

    /** A blast pushes each cell of a body's surface as it would push this much water. */
    private static final double PUSHED_MASS = 12;

    /** Grains are thrown a little upwards, because the ground below throws the pressure back. */
    private static final Vec LIFT = new Vec(0, -0.7);

    private static final int NOT_EXPLOSIVE = -1;

    private final GridAccess grid;
    private final Particles particles;
    private final List<RigidBody> bodies;
    private final Wave wave;

    /** By material: what a blast turns an explosive into. */
    private final int[] products;

    /** {@code bodies} is the world's own list, so it is always up to date. */
    public Blasts(GridAccess grid, List<Reaction> reactions, Particles particles, List<RigidBody> bodies) {
        this.grid = grid;
        this.particles = particles;
        this.bodies = bodies;
        wave = new Wave(grid.topology());
        products = new int[grid.materials().count()];
        Arrays.fill(products, NOT_EXPLOSIVE);
        reactions.stream()
                .filter(one -> one.blast() > 0
                        && one.chance() > 0
                        && one.becomes() == one.meets()
                        && one.cell() != one.becomes()
                        && one.cell() != Material.EMPTY)
                .forEach(one -> products[one.cell()] =
                        products[one.cell()] == NOT_EXPLOSIVE ? one.becomes() : products[one.cell()]);
    }

    /** Returns one blast for each charge that has gone off, at its place in the world. */
    public List<Blast> carryOut(List<Blast> begun, Dice dice) {
        List<Blast> sorted = begun.stream()
                .sorted(Comparator.<Blast>comparingInt(blast -> -blast.radius())
                        .thenComparingInt(blast -> blast.at().y())
                        .thenComparingInt(blast -> blast.at().x()))
                .toList();
        Map<Point, Integer> radii = new LinkedHashMap<>();
        wave.spread(sorted, (x, y, dx, dy, radius) -> {
            boolean goesOff = setOff(x, y) || (dx == 0 && dy == 0);
            if (goesOff) {
                radii.put(new Point(x, y), radius);
            }
            return goesOff;
        });
        List<Blast> all = new ArrayList<>();
        List<Blast> charges = new ArrayList<>();
        for (Point cell : List.copyOf(radii.keySet())) {
            if (radii.containsKey(cell)) {
                charges.add(takeCharge(cell, radii, all));
            }
        }
        wave.spread(all, (x, y, dx, dy, radius) -> hit(x, y, new Vec(dx, dy), radius, dice));
        return charges;
    }

    /** Cells that touch and go off together are one <em>charge</em>. The more they are, the further each of them reaches. */
    private Blast takeCharge(Point first, Map<Point, Integer> radii, List<Blast> blasts) {
        List<Blast> charge = new ArrayList<>(List.of(new Blast(first, Objects.requireNonNull(radii.remove(first)))));
        for (int i = 0; i < charge.size(); i++) {
            Point at = charge.get(i).at();
            new Rect(at.x() - 1, at.y() - 1, 3, 3).forEachCell((x, y) -> {
                Point beside = grid.topology().wrap(new Point(x, y));
                Optional.ofNullable(radii.remove(beside)).ifPresent(radius -> charge.add(new Blast(beside, radius)));
            });
        }
        int growth = Math.min(MAX_GROWTH, (int) Math.sqrt(charge.size()) - 1);
        UnaryOperator<Blast> grown =
                blast -> new Blast(blast.at(), Math.min(Blast.MAX_RADIUS, blast.radius() + growth));
        charge.stream().map(grown).forEach(blasts::add);
        Blast middle = grown.apply(charge.get(charge.size() / 3));
        return new Blast(
                new Point(
                        middle.at().x() + grid.origin().x(),
                        middle.at().y() + grid.origin().y()),
                middle.radius());
    }

    private boolean setOff(int x, int y) {
        int product = products[grid.materialAt(x, y).id()];
        if (product != NOT_EXPLOSIVE) {
            grid.transform(x, y, product);
        }
        return product != NOT_EXPLOSIVE;
    }

    /** Does what a blast does to one cell, and returns whether it goes on from there. */
    private boolean hit(int x, int y, Vec offset, int radius, Dice dice) {
        // What lies behind an explosive goes off in the next step, with a blast of its own.
        if (setOff(x, y)) {
            return false;
        }
        Material material = grid.materialAt(x, y);
        Vec outwards = offset.length() == 0 ? Vec.ZERO : offset.times(1 / offset.length());
        double speed = Math.min(MAX_SPEED, 0.55 * Math.sqrt(radius)) * (1 - 0.65 * offset.length() / radius);
        if (grid.isBody(material)) {
            bodies.stream()
                    .filter(body -> body.covers(new Point(x, y)))
                    .findFirst()
                    .ifPresent(body -> body.push(Vec.centreOf(x, y), outwards.times(PUSHED_MASS * speed)));
            return false;
        } else if (material.kind() == Kind.SOLID && material.breaksInto().isEmpty()) {
            return false;
        } else if (material.kind() == Kind.SOLID) {
            grid.transform(x, y, material.breaksInto().getAsInt());
        }
        if (grid.materialAt(x, y).canMove() && grid.materialAt(x, y).kind() != Kind.GAS) {
            long roll = dice.roll(Purpose.BLAST, 0, x, y);
            Vec scatter = new Vec((roll & 0xffff) / 65_536.0 - 0.5, (roll >> 16 & 0xffff) / 65_536.0 - 0.5).times(0.6);
            Vec at = Vec.centreOf(x + grid.origin().x(), y + grid.origin().y());
            particles.add(
                    new Particle(at, outwards.plus(LIFT).plus(scatter).times(0.75 * speed), grid.lift(x, y), false));
        }
        return true;
    }
}
