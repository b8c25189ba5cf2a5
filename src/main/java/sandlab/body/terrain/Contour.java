package sandlab.body.terrain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import sandlab.body.state.Collider;
import sandlab.grid.Vec;

/**
 * Traces the outline of the ground in a tile by marching squares. The walk goes from one exposed cell face to the next
 * and keeps the ground on its right, so cave roofs and holes need no special case.
 */
final class Contour {
    /** The distance in cells from the centre of a solid cell to its surface, which is the edge of the cell. */
    private static final double SOLID_OFFSET = 0.5;

    /**
     * The distance in cells from the centre of a powder cell to its surface. It is less than 0.5, because a grain can
     * be in a cell that a body partly covers. Full squares would keep pushing the body, so it would never fall asleep.
     */
    private static final double POWDER_OFFSET = 0.1;

    private static final double MAX_STAIR_LENGTH = 12; // cells
    private static final double TURN_TOLERANCE = 1e-9;

    /** The side of the cell (x, y) that faces in the direction (dx, dy). */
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

    /** Returns the face where the surface enters the tile, or any face if the surface is a loop inside the tile. */
    private Face startOfChain(Face any) {
        Face first = any;
        for (Face earlier = nextFace(any, -1);
                isInTile(earlier) && !earlier.equals(any);
                earlier = nextFace(earlier, -1)) {
            first = earlier;
        }
        return first;
    }

    /** Returns the next face, or the previous one if {@code direction} is −1. Diagonal cells count as joined. */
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
     * Removes the inner corner of each stair, so that a ball rolls down a painted ramp. Level floors are not changed,
     * and neither is a stair that crosses the edge of a tile.
     */
    private static List<Vec> withoutStairs(List<Vec> points) {
        return filterInner(points, i -> {
            double one = points.get(i).minus(points.get(i - 1)).length();
            double other = points.get(i + 1).minus(points.get(i)).length();
            boolean stair = Math.min(one, other) < 1.5 && Math.max(one, other) <= MAX_STAIR_LENGTH;
            return !(stair && turnAt(points, i) < 0 && turnAt(points, i - 1) >= 0 && turnAt(points, i + 1) >= 0);
        });
    }

    /** Returns the first point, the last point, and each point between them whose index passes the test. */
    private static List<Vec> filterInner(List<Vec> points, IntPredicate wanted) {
        List<Vec> kept = new ArrayList<>();
        for (int i = 0; i < points.size(); i++) {
            if (i == 0 || i == points.size() - 1 || wanted.test(i)) {
                kept.add(points.get(i));
            }
        }
        return kept;
    }

    /** Returns a positive number at an outer corner, a negative one at an inner corner, and 0 at either end. */
    private static double turnAt(List<Vec> points, int i) {
        return i == 0 || i == points.size() - 1
                ? 0
                : points.get(i).minus(points.get(i - 1)).cross(points.get(i + 1).minus(points.get(i)));
    }
}
