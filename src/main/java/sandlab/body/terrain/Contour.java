package sandlab.body.terrain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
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

    /** How many faces past the tile are needed to see a whole stair, so that both tiles give it the same slope. */
    private static final int STAIR_LOOKAHEAD = 14;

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

    /**
     * Returns where the surface of the solids enters and leaves the tile. Cells beyond {@link TileMask#MARGIN} can change
     * the colliders only by moving these points.
     */
    static List<Vec> pointsOnBorder(TileMask solids) {
        var contour = new Contour(solids, Collider.Surface.SOLID);
        List<Vec> points = new ArrayList<>();
        solids.tile.forEachCellOutside(solids.tile.grown(-1), (x, y) -> {
            for (Face face :
                    List.of(new Face(x, y, 0, -1), new Face(x, y, 1, 0), new Face(x, y, 0, 1), new Face(x, y, -1, 0))) {
                if (solids.get(x, y) && !solids.get(x + face.dx, y + face.dy) && contour.endsChain(face)) {
                    points.addAll(contour.surfaceAlong(List.of(face)));
                }
            }
        });
        return points;
    }

    private boolean endsChain(Face face) {
        return !isInTile(nextFace(face, 1)) || !isInTile(nextFace(face, -1));
    }

    private void walkFrom(int x, int y, int dx, int dy) {
        if (ground.get(x + dx, y + dy) || walked.contains(new Face(x, y, dx, dy))) {
            return;
        }
        List<Face> faces = new ArrayList<>();
        Face face = startOfChain(new Face(x, y, dx, dy));
        for (; isInTile(face) && walked.add(face); face = nextFace(face, 1)) {
            faces.add(face);
        }
        faces.add(face);
        List<Vec> points = surfaceAlong(faces);
        List<Vec> inner = points.subList(1, points.size() - 1);
        List<Vec> chain = new ArrayList<>(List.of(points.get(0)));
        cornersOf(inner).forEach(corner -> chain.add(inner.get(corner)));
        chain.add(points.get(points.size() - 1));
        for (int i = 3; i < chain.size(); i++) {
            colliders.add(new Collider(chain.get(i - 3), chain.get(i - 2), chain.get(i - 1), chain.get(i), surface));
        }
    }

    /** Returns a point of the surface for each of a row of faces, and for one more face at each end. */
    private List<Vec> surfaceAlong(List<Face> faces) {
        int extra = packed ? 1 : STAIR_LOOKAHEAD;
        List<Face> all = new ArrayList<>(faces);
        for (int i = 0; i < extra; i++) {
            all.add(0, nextFace(all.get(0), -1));
            all.add(nextFace(all.get(all.size() - 1), 1));
        }
        List<Vec> points = all.stream().map(this::middle).toList();
        return (packed ? points : withoutStairs(points)).subList(extra - 1, points.size() - extra + 1);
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

    /** Returns the indices of the first point, the last point, and each point at which the line turns. */
    private static List<Integer> cornersOf(List<Vec> points) {
        return IntStream.range(0, points.size())
                .filter(i -> i == 0 || i == points.size() - 1 || Math.abs(turnAt(points, i)) > TURN_TOLERANCE)
                .boxed()
                .toList();
    }

    /** Moves the points of each stair onto a straight slope, so that a ball rolls down a painted ramp. Level floors stay. */
    private static List<Vec> withoutStairs(List<Vec> points) {
        List<Integer> indices = cornersOf(points);
        List<Vec> corners = indices.stream().map(points::get).toList();
        List<Vec> smooth = new ArrayList<>(points);
        for (int corner = 1; corner < corners.size() - 1; corner++) {
            if (isFootOfStair(corners, corner)) {
                int first = indices.get(corner - 1);
                int count = indices.get(corner + 1) - first;
                Vec slope = corners.get(corner + 1).minus(corners.get(corner - 1));
                for (int i = 1; i < count; i++) {
                    smooth.set(first + i, points.get(first).plus(slope.times((double) i / count)));
                }
            }
        }
        return smooth;
    }

    private static boolean isFootOfStair(List<Vec> corners, int i) {
        double one = corners.get(i).minus(corners.get(i - 1)).length();
        double other = corners.get(i + 1).minus(corners.get(i)).length();
        boolean stair = Math.min(one, other) < 1.5 && Math.max(one, other) <= MAX_STAIR_LENGTH;
        return stair && turnAt(corners, i) < 0 && turnAt(corners, i - 1) >= 0 && turnAt(corners, i + 1) >= 0;
    }

    /** Returns a positive number at an outer corner, a negative one at an inner corner, and 0 at either end. */
    private static double turnAt(List<Vec> points, int i) {
        return i == 0 || i == points.size() - 1
                ? 0
                : points.get(i).minus(points.get(i - 1)).cross(points.get(i + 1).minus(points.get(i)));
    }
}
