package sandlab.body.terrain;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Link;
import org.dyn4j.geometry.Vector2;
import sandlab.body.physics.GridAccess;
import sandlab.body.physics.Physics;
import sandlab.body.physics.RigidBody;
import sandlab.body.state.Collider;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Vec;

/**
 * Keeps the colliders of the tiles near bodies up to date. A tile is traced again only if its ground has changed. Only
 * the colliders that differ are replaced, so dyn4j keeps its contacts with the others.
 */
public final class Terrain {
    private static final double POWDER_FRICTION = 1.6;
    private static final double TINY = 1e-6; // cells

    private static final class Tile {
        final TileMask solid;
        final TileMask wideSolid;
        final TileMask underHeaps;
        final TileMask overHeaps;
        final Body body = new Body();
        final Map<Collider, BodyFixture> fixtures = new LinkedHashMap<>();
        List<Collider> traced = List.of();
        List<Vec> border = List.of();

        Tile(Rect cells) {
            solid = new TileMask(cells, TileMask.MARGIN);
            wideSolid = new TileMask(cells, TileMask.WIDE_MARGIN);
            underHeaps = new TileMask(cells, TileMask.MARGIN);
            overHeaps = new TileMask(cells, TileMask.MARGIN);
        }

        /** Reads the ground again, and returns whether the tile must be traced. */
        boolean scan(GroundScanner scanner) {
            boolean changed = scanner.update(solid, underHeaps, overHeaps);
            if (!solid.isEmpty() && scanner.updateSolids(wideSolid)) {
                List<Vec> old = border;
                border = Contour.pointsOnBorder(wideSolid);
                changed |= !border.equals(old);
            }
            return changed;
        }

        void trace() {
            traced = Contour.trace(solid.isEmpty() ? solid : wideSolid, Collider.Surface.SOLID);
            if (underHeaps.isSameAs(overHeaps)) {
                traced.addAll(Contour.trace(underHeaps, Collider.Surface.PACKED));
            } else {
                traced.addAll(Contour.trace(underHeaps, Collider.Surface.UNDER_HEAPS));
                traced.addAll(Contour.trace(overHeaps, Collider.Surface.OVER_HEAPS));
            }
        }

        void updateFixtures() {
            Set<Collider> wanted = new HashSet<>(traced);
            for (Collider old : List.copyOf(fixtures.keySet())) {
                if (!wanted.contains(old)) {
                    body.removeFixture(fixtures.remove(old));
                }
            }
            traced.forEach(collider -> fixtures.computeIfAbsent(collider, this::add));
        }

        private BodyFixture add(Collider collider) {
            var fixture = new BodyFixture(new Link(
                    toVector2(offTheLine(collider.before(), collider)),
                    toVector2(collider.from()),
                    toVector2(collider.to()),
                    toVector2(offTheLine(collider.after(), collider))));
            fixture.setFriction(collider.packed() ? POWDER_FRICTION : RigidBody.FRICTION);
            fixture.setUserData(collider);
            body.addFixture(fixture);
            return fixture;
        }
    }

    private final GridAccess grid;
    private final GroundScanner scanner;
    private final Physics physics;
    private final ChunkLayout layout;
    private final NavigableMap<Integer, Tile> tiles = new TreeMap<>();

    public Terrain(GridAccess grid, GroundScanner scanner, Physics physics) {
        this.grid = grid;
        this.scanner = scanner;
        this.physics = physics;
        layout = new ChunkLayout(grid.bounds().width(), grid.bounds().height(), TileMask.SIDE, TileMask.SIDE);
    }

    /** Updates the tiles near the bodies and drops all other tiles. Returns the number of tiles traced. */
    public int update(List<RigidBody> bodies) {
        var near = new BitSet();
        for (RigidBody body : bodies) {
            layout.forEachChunkIn(body.silhouette().bounds().grown(3 + (int) body.maxPointSpeed()), near::set);
            scanner.markCargo(body, true);
        }
        tiles.forEach((number, tile) -> {
            if (!near.get(number)) {
                physics.removeBody(tile.body);
            }
        });
        tiles.keySet().removeIf(number -> !near.get(number));
        List<Tile> changed = new ArrayList<>();
        near.stream().forEach(number -> {
            Tile tile = tiles.computeIfAbsent(number, this::newTile);
            if (tile.scan(scanner)) {
                changed.add(tile);
            }
        });
        bodies.forEach(body -> scanner.markCargo(body, false));
        grid.engine().runInParallel(changed.size(), i -> changed.get(i).trace());
        // Add fixtures in tile order, whichever thread finished first. The order of contacts affects the result.
        changed.forEach(Tile::updateFixtures);
        return changed.size();
    }

    /** Returns a test for the cells of packed powder that the given body collides with. */
    public Region.CellTest packedFor(RigidBody body) {
        return (x, y) -> {
            Tile tile = tiles.get(layout.chunkAt(x, y));
            return tile != null
                    && tile.overHeaps.get(x, y)
                    && (!body.carriesHeap || tile.underHeaps.get(x, y) || !body.carries(x, y));
        };
    }

    public List<Collider> colliders() {
        return tiles.values().stream().flatMap(tile -> tile.traced.stream()).toList();
    }

    private Tile newTile(int number) {
        var tile = new Tile(layout.bounds(number));
        physics.addBody(tile.body);
        return tile;
    }

    /**
     * Lifts a neighbour's end a little if it is in line with a collider. Otherwise a rounding error can make dyn4j see
     * an outer corner there, and drop the contacts of the whole collider.
     */
    private static Vec offTheLine(Vec end, Collider collider) {
        Vec along = collider.to().minus(collider.from());
        Vec outwards = new Vec(along.y(), -along.x()).times(1 / along.length());
        return Math.abs(end.minus(collider.from()).dot(outwards)) < TINY ? end.plus(outwards.times(2 * TINY)) : end;
    }

    private static Vector2 toVector2(Vec at) {
        return new Vector2(at.x(), at.y());
    }
}
