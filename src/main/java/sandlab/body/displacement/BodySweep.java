package sandlab.body.displacement;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sandlab.body.displacement.DisplacedCells.Displaced;
import sandlab.body.displacement.Placement.Group;
import sandlab.body.physics.GridAccess;
import sandlab.body.physics.PowderResistance;
import sandlab.body.physics.RigidBody;
import sandlab.body.state.Pose;
import sandlab.body.state.Silhouette;
import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Strips;
import sandlab.grid.Vec;
import sandlab.material.Kind;
import sandlab.material.Material;

/** One body's move over the grid in one step. {@link BodyFootprints} runs each stage for all bodies before the next. */
final class BodySweep {

    final RigidBody body;
    final Region before;
    final Region after;

    private final GridAccess grid;
    private final SweptCells sweptCells;
    private final Pose start;
    private final Vec motion;
    private final DisplacedCells inTheWay;
    private final DisplacedCells spilt;
    private final List<Displaced> lifted = new ArrayList<>();
    private double powderMass;
    private int packedCells;

    /** Starts a sweep from the pose {@code start}, in which the body covered the cells {@code before}. */
    BodySweep(GridAccess grid, SweptCells sweptCells, Particles particles, RigidBody body, Pose start, Region before) {
        this.grid = grid;
        this.sweptCells = sweptCells;
        this.body = body;
        this.start = start;
        this.before = before;
        after = body.silhouette().cellsIn(grid.bounds());
        motion = body.pose().at().minus(start.at());
        inTheWay = new DisplacedCells(grid, sweptCells, particles);
        spilt = new DisplacedCells(grid, sweptCells, particles);
    }

    void liftCargo() {
        if (cargoOffset().equals(new Point(0, 0)) && motion.length() <= DisplacedCells.SPLASH_SPEED) {
            return;
        }
        for (Point cell : body.cargo()) {
            if (grid.materialAt(cell.x(), cell.y()).canMove()) {
                lifted.add(new Displaced(cell, grid.lift(cell.x(), cell.y())));
            }
        }
    }

    /** Clears the body's path and covers its new cells. Solids stay. Packed powder stays unless the body ploughs. */
    void sweep(Region.CellTest packed) {
        Pose end = body.pose();
        int stages =
                (int) Math.ceil(start.distanceTo(end, body.outerRadius) / Math.max(1, body.outline.thickness() / 2));
        for (int stage = 1; stage < stages; stage++) {
            new Silhouette(body.outline, start.interpolate(end, (double) stage / stages))
                    .cellsIn(grid.bounds())
                    .forEach((x, y) -> clearCell(x, y, packed));
        }
        for (Rect run : after.runs()) {
            for (int start = Strips.start(run.x()); start < run.right(); start += Strips.LENGTH) {
                // Most of the cells are the body's own already.
                for (long rest = Strips.span(start, run.x(), run.right()) & ~grid.bodyCells(start, run.y());
                        rest != 0;
                        rest &= rest - 1) {
                    int x = start + Strips.first(rest);
                    if (clearCell(x, run.y(), packed)) {
                        grid.cover(x, run.y());
                    }
                }
            }
        }
    }

    /** Puts the lifted cargo down at its new place. Cargo that is blocked is spilt, and lands near its old place. */
    void setCargoDown() {
        Point offset = cargoOffset();
        for (Displaced cargo : lifted) {
            int x = cargo.from().x() + offset.x();
            int y = cargo.from().y() + offset.y();
            if (!isWayClear(cargo.from(), x, y) || !grid.materialAt(x, y).isEmpty()) {
                spilt.add(cargo.from(), cargo.content());
                continue;
            }
            grid.reportMove(cargo.from(), new Point(x, y), cargo.content());
            if (grid.bounds().contains(x, y)) {
                grid.land(x, y, cargo.content());
            } else {
                grid.lose(cargo.content());
            }
        }
    }

    /** Hands over the grains that need a new place. */
    Stream<Group> takeDisplaced(Dice dice) {
        return Stream.concat(
                spilt.takeGroups(Vec.ZERO, Vec.ZERO, dice).stream(), // Spilt cargo never splashes.
                inTheWay.takeGroups(body.pose().at(), motion, dice).stream());
    }

    void applyPowderResistance() {
        if (powderMass > 0) {
            PowderResistance.resist(body, powderMass, packedCells);
        }
    }

    private boolean clearCell(int x, int y, Region.CellTest packed) {
        Material material = grid.materialAt(x, y);
        boolean isPacked = material.kind() == Kind.POWDER && packed.at(x, y);
        if (material.kind() == Kind.SOLID || (isPacked && !body.ploughing)) {
            return false;
        }
        sweptCells.markSwept(x, y);
        if (!material.isEmpty()) {
            inTheWay.add(new Point(x, y), grid.lift(x, y));
            powderMass += material.kind() == Kind.POWDER ? material.density() * RigidBody.MASS_PER_DENSITY : 0;
            packedCells += isPacked ? 1 : 0;
        }
        return true;
    }

    /** Returns how far the cargo moves: the number of whole cells by which the body's rounded centre has moved. */
    private Point cargoOffset() {
        Point from = start.at().plus(Vec.centreOf(0, 0)).cell();
        Point to = body.pose().at().plus(Vec.centreOf(0, 0)).cell();
        return new Point(to.x() - from.x(), to.y() - from.y());
    }

    private boolean isWayClear(Point from, int toX, int toY) {
        int x = from.x();
        int y = from.y();
        while ((x != toX || y != toY) && !grid.isWall(x, y)) {
            if (Math.abs(toX - x) > Math.abs(toY - y)) {
                x += Integer.signum(toX - x);
            } else {
                y += Integer.signum(toY - y);
            }
        }
        return !grid.isWall(x, y);
    }
}
