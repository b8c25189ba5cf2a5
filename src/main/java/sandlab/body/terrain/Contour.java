package sandlab.body.terrain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import sandlab.body.state.Collider;
import sandlab.grid.Vec;

/**
 * Traces the ground in a tile by marching squares. A walk goes from one exposed face of a cell to the next, with the
 * ground on its right, so the roofs of caves and the rims of holes need no case of their own.
 */
final class Contour {
    /** The surface of a solid lies at the edge of its cells. */
    private static final double SOLID_OFFSET = 0.5;

    /**
     * That of powder lies just outside their centres. Grains fill every cell whose centre a body leaves free, and at
     * full size they would squeeze it from all sides, and never let it sleep.
     */
    private static final double POWDER_OFFSET = 0.1;

    private static final double MAX_STAIR_LENGTH = 12;
    private static final double TURN_TOLERANCE = 1e-9;

    /** The side of the cell at (x, y) that looks along (dx, dy). */
    private record Face(int x, int y, int dx, int dy) {}

    private final TileMask ground;
    private final Collider.Surface surface;
    private final boolean packed;
    private final Set<Face> walked = new HashSet<>();
    private final List<Collider> colliders = new ArrayList<>();

    private Contour(TileMask ground, Collider.Surface surface) {
        this.ground = ground;
        this.surface = surface;
        packed = surface != Collider.Surface.SOLID;
    }

    static List<Collider> trace(TileMask ground, Collider.Surface surface) {
        var contour = new Contour(ground, surface);
        for (int y = ground.tile.y(); y < ground.tile.bottom(); y++) {
            for (int x = ground.tile.x(); x < ground.tile.right(); x++) {
                if (ground.get(x, y)) {
                    contour.walkFrom(x, y, 0, -1);
                    contour.walkFrom(x, y, 1, 0);
                    contour.walkFrom(x, y, 0, 1);
                    contour.walkFrom(x, y, -1, 0);
                }
            }
        }
        return contour.colliders;
    }

    private void walkFrom(int x, int y, int dx, int dy) {
        if (ground.get(x + dx, y + dy) || walked.contains(new Face(x, y, dx, dy))) {
            return;
        }
        Face face = startOfChain(new Face(x, y, dx, dy));
        Vec before = middle(nextFace(face, -1));
        List<Vec> points = new ArrayList<>();
        for (; isInTile(face) && walked.add(face); face = nextFace(face, 1)) {
            points.add(middle(face));
        }
        points.add(middle(face));
        List<Vec> chain = straightened(points);
        if (!packed) {
            chain = straightened(withoutStairs(chain));
        }
        chain.add(0, before);
        chain.add(middle(nextFace(face, 1)));
        for (int i = 3; i < chain.size(); i++) {
            colliders.add(new Collider(chain.get(i - 3), chain.get(i - 2), chain.get(i - 1), chain.get(i), surface));
        }
    }

    /** Where the surface enters the tile; or, if it is a loop within it, anywhere. */
    private Face startOfChain(Face any) {
        Face first = any;
        for (Face earlier = nextFace(any, -1);
                isInTile(earlier) && !earlier.equals(any);
                earlier = nextFace(earlier, -1)) {
            first = earlier;
        }
        return first;
    }

    /** The next face, or for a way of −1 the one before. Cells that touch at a corner are joined. */
    private Face nextFace(Face face, int direction) {
        int alongX = -face.dy * direction;
        int alongY = face.dx * direction;
        int x = face.x + alongX;
        int y = face.y + alongY;
        if (ground.get(x + face.dx, y + face.dy)) {
            return new Face(x + face.dx, y + face.dy, -alongX, -alongY);
        }
        return ground.get(x, y) ? new Face(x, y, face.dx, face.dy) : new Face(face.x, face.y, alongX, alongY);
    }

    private boolean isInTile(Face face) {
        return ground.tile.contains(face.x, face.y);
    }

    private Vec middle(Face face) {
        return Vec.centreOf(face.x, face.y)
                .plus(new Vec(face.dx, face.dy).times(packed ? POWDER_OFFSET : SOLID_OFFSET));
    }

    private static List<Vec> straightened(List<Vec> points) {
        return filterInner(points, i -> Math.abs(turnAt(points, i)) > TURN_TOLERANCE);
    }

    /**
     * Drops the inner corner of each stair, so that a ball rolls down a painted ramp. Level floors stay level, and so
     * does a stair that a tile's edge cuts.
     */
    private static List<Vec> withoutStairs(List<Vec> points) {
        return filterInner(points, i -> {
            double one = points.get(i).minus(points.get(i - 1)).length();
            double other = points.get(i + 1).minus(points.get(i)).length();
            boolean stair = Math.min(one, other) < 1.5 && Math.max(one, other) <= MAX_STAIR_LENGTH;
            return !(stair && turnAt(points, i) < 0 && turnAt(points, i - 1) >= 0 && turnAt(points, i + 1) >= 0);
        });
    }

    /** Both ends, and those between that are wanted. */
    private static List<Vec> filterInner(List<Vec> points, IntPredicate wanted) {
        List<Vec> kept = new ArrayList<>();
        for (int i = 0; i < points.size(); i++) {
            if (i == 0 || i == points.size() - 1 || wanted.test(i)) {
                kept.add(points.get(i));
            }
        }
        return kept;
    }

    /** Positive at an outer corner, and 0 at either end. */
    private static double turnAt(List<Vec> points, int i) {
        return i == 0 || i == points.size() - 1
                ? 0
                : points.get(i).minus(points.get(i - 1)).cross(points.get(i + 1).minus(points.get(i)));
    }
}
