package sandlab.body.physics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import sandlab.body.state.Pose;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Vec;
import sandlab.material.Kind;
import sandlab.material.Material;

/** The powder piled on a body and the liquid between its walls. Both add to the mass of the body, as do other bodies that stand on that powder. */
public final class Cargo {
    /** A pile may have gaps of up to this many cells, because it settles one step after the body moves. */
    private static final int MAX_GAP = 2;

    /** Powder more than this many cells above a body adds no weight. As in a silo, its neighbours support it. */
    private static final int MAX_WEIGHED_HEIGHT = 32;

    private final GridAccess grid;
    private final FloatingPowder floating;
    private final RigidBody body;
    private final Rect bounds;
    private final int[] lefts; // the body's first column in each row
    private final int[] rights; // one past its last column in each row
    private final List<Point> cells = new ArrayList<>();
    private final List<Point> pressed = new ArrayList<>(); // the cells of bodies that lie on the piles
    private int hollowCells; // the cells between the walls of the body
    private int grains;
    private double mass;
    private Vec moment = Vec.ZERO; // the sum of mass × offset from the body's centre
    private double secondMoment; // the sum of mass × offset²

    public Cargo(GridAccess grid, FloatingPowder floating, RigidBody body, Region footprint) {
        this.floating = floating;
        this.grid = grid;
        this.body = body;
        bounds = footprint.bounds();
        lefts = new int[bounds.height()];
        rights = new int[bounds.height()];
        for (Rect run : footprint.runs()) {
            int row = run.y() - bounds.y();
            if (rights[row] == 0) {
                lefts[row] = run.x();
            } else {
                hollowCells += run.x() - rights[row];
                weighLiquid(rights[row], run.x(), run.y());
            }
            rights[row] = run.right();
        }
        if (!isBuried()) {
            footprint.runs().forEach(this::findPilesOn);
        }
    }

    /**
     * Adds the weight of the bodies that stand on the heap. Each shares its weight equally among the cells on which it stands.
     */
    public Cargo withRiders(List<RigidBody> allBodies) {
        Map<Point, Double> weights = new HashMap<>();
        for (Point cell : isHeap() ? pressed : List.<Point>of()) {
            if (!weights.containsKey(cell)) {
                allBodies.stream()
                        .filter(other -> other.covers(cell))
                        .findFirst()
                        .ifPresent(rider -> shareWeight(rider, weights));
            }
            addMass(cell.x(), cell.y(), weights.getOrDefault(cell, 0.0));
        }
        return this;
    }

    private void shareWeight(RigidBody rider, Map<Point, Double> weights) {
        Set<Point> covered = new HashSet<>();
        Region footprint = rider.silhouette().cellsIn(grid.bounds());
        footprint.forEach((x, y) -> covered.add(new Point(x, y)));
        List<Point> feet = covered.stream()
                .filter(cell -> !covered.contains(new Point(cell.x(), cell.y() + 1)) && hasGroundBelow(cell))
                .toList();
        double weight = rider.equals(body) || rider.hold.isPresent()
                ? 0
                : rider.ownMass.getMass() + new Cargo(grid, floating, rider, footprint).mass;
        feet.forEach(foot -> weights.put(foot, weight / feet.size()));
    }

    private boolean hasGroundBelow(Point cell) {
        return IntStream.rangeClosed(1, MAX_GAP + 1)
                .anyMatch(down ->
                        !grid.materialAt(cell.x(), cell.y() + down).kind().isFluid());
    }

    /** Returns the cells that move with the body. */
    public List<Point> cells() {
        return cells;
    }

    /** Returns whether there is enough powder for another body to stand on, which means more than two layers. */
    public boolean isHeap() {
        return grains > 2 * bounds.width();
    }

    /** Returns the exact area of the body, plus the cells between its walls. */
    public double hullArea() {
        return body.ownMass.getMass() / (body.spec.density() * RigidBody.MASS_PER_DENSITY) + hollowCells;
    }

    /** Returns the mass, centre of mass and inertia of the body and its cargo together. */
    public Mass totalMass() {
        Mass own = body.ownMass;
        Pose pose = body.pose();
        var centre = new Vec(own.getCenter().x, own.getCenter().y);
        var localMoment = new Vec(
                pose.cos() * moment.x() + pose.sin() * moment.y(), pose.cos() * moment.y() - pose.sin() * moment.x());
        double total = own.getMass() + mass;
        Vec centreOfMass = centre.times(own.getMass()).plus(localMoment).times(1 / total);
        double inertia = own.getInertia()
                + own.getMass() * centre.dot(centre)
                + secondMoment
                - total * centreOfMass.dot(centreOfMass);
        var result =
                new Mass(new Vector2(centreOfMass.x(), centreOfMass.y()), total, Math.max(own.getInertia(), inertia));
        result.setType(body.spec.player() ? MassType.FIXED_ANGULAR_VELOCITY : MassType.NORMAL);
        return result;
    }

    /**
     * Returns whether the body is buried. The powder above a buried body is ground for other bodies, not cargo. A
     * player or a held body never counts as buried, so that it can work itself free.
     */
    private boolean isBuried() {
        return !body.spec.player()
                && body.hold.isEmpty()
                && grid.materialAt(bounds.x() - 2, bounds.y()).kind() == Kind.POWDER
                && grid.materialAt(bounds.right() + 1, bounds.y()).kind() == Kind.POWDER;
    }

    private void findPilesOn(Rect run) {
        int y = run.y();
        int row = y - bounds.y();
        // To save time, skip the cells that are more than two rows below the top of a body without hollows.
        boolean skips = hollowCells == 0 && row >= 2;
        int skipFrom = skips ? Math.max(lefts[row - 1], lefts[row - 2]) : 0;
        int skipUntil = skips ? Math.min(rights[row - 1], rights[row - 2]) : 0;
        for (int x = run.x(); x < run.right(); x++) {
            if (x >= skipFrom && x < skipUntil) {
                x = skipUntil - 1;
            } else if (!grid.isBody(grid.materialAt(x, y - 1)) && grid.isBody(grid.materialAt(x, y))) {
                findPile(x, y);
            }
        }
    }

    private void findPile(int x, int base) {
        int grainsBefore = grains;
        for (int y = base - 1, gap = 0; gap <= MAX_GAP; y--) {
            Material material = grid.materialAt(x, y);
            if (material.kind() == Kind.SOLID) {
                if (grid.isBody(material) && grains > grainsBefore) {
                    pressed.add(new Point(x, y));
                }
                return;
            }
            boolean isGrain = material.kind() == Kind.POWDER && !isInFloatingLayer(x, y);
            boolean isCarried = isGrain || (material.kind() == Kind.LIQUID && isBetweenWalls(x, y));
            gap = isCarried ? 0 : gap + 1;
            if (isCarried) {
                cells.add(new Point(x, y));
                grains += isGrain ? 1 : 0;
            }
            if (isGrain && base - y <= MAX_WEIGHED_HEIGHT) {
                weigh(x, y, material);
            }
        }
    }

    /** Returns whether a grain over the body belongs to a wider layer of floating powder. That layer carries itself. */
    private boolean isInFloatingLayer(int x, int y) {
        return floating.isAt(x, y)
                && !isBetweenWalls(x, y)
                && (floating.isAt(bounds.x() - 2, y) || floating.isAt(bounds.right() + 1, y));
    }

    private boolean isBetweenWalls(int x, int y) {
        return y >= bounds.y() && x > lefts[y - bounds.y()] && x < rights[y - bounds.y()];
    }

    private void weighLiquid(int left, int right, int y) {
        for (int x = left; x < right; x++) {
            if (grid.materialAt(x, y).kind() == Kind.LIQUID) {
                weigh(x, y, grid.materialAt(x, y));
            }
        }
    }

    private void weigh(int x, int y, Material material) {
        addMass(x, y, material.density() * RigidBody.MASS_PER_DENSITY);
    }

    private void addMass(int x, int y, double cellMass) {
        Vec arm = Vec.centreOf(x, y).minus(body.pose().at());
        mass += cellMass;
        moment = moment.plus(arm.times(cellMass));
        secondMoment += cellMass * arm.dot(arm);
    }
}
