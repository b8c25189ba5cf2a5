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

    private static final class Tile {
        final TileMask solid;
        final TileMask underHeaps;
        final TileMask overHeaps;
        final Body body = new Body();
        final Map<Collider, BodyFixture> fixtures = new LinkedHashMap<>();
        List<Collider> traced = List.of();

        Tile(Rect cells) {
            solid = new TileMask(cells);
            underHeaps = new TileMask(cells);
            overHeaps = new TileMask(cells);
        }

        void trace() {
            traced = Contour.trace(solid, Collider.Surface.SOLID);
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
                    toVector2(collider.before()),
                    toVector2(collider.from()),
                    toVector2(collider.to()),
                    toVector2(collider.after())));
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
            if (scanner.update(tile.solid, tile.underHeaps, tile.overHeaps)) {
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
            return tile != null && (body.carriesHeap ? tile.underHeaps : tile.overHeaps).get(x, y);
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

    private static Vector2 toVector2(Vec at) {
        return new Vector2(at.x(), at.y());
    }
}
