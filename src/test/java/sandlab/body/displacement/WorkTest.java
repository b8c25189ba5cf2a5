package sandlab.body.displacement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sandlab.Worlds;
import sandlab.body.physics.GridAccess;
import sandlab.body.physics.RigidBody;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.BodyState;
import sandlab.body.state.LooseGrain;
import sandlab.body.state.Outline;
import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Vec;
import sandlab.material.MaterialSet;
import sandlab.sim.Simulation;

/** The work of displacing cells grows no faster than the job, and its short cuts change no result. */
class WorkTest {
    @Property(tries = 12, seed = "2", shrinking = ShrinkingMode.OFF)
    void theExitsAreThoseOfAPlainSearchWhileTheHolesFill(@ForAll long seed) {
        var random = new Random(seed);
        Simulation run = world(40, """
                {'material': 'sand', 'rect': [0, 0, 40, 40]}, {'material': 'stone', 'rect': [0, 0, 40, 40], 'fill': %s},
                {'material': 'stone', 'circle': [12, 12, 8]}, {'material': 'wood', 'line': [0, 30, 39, 20]},
                {'material': 'empty', 'rect': [0, 0, 40, 40], 'fill': 0.008}""".formatted(0.3 * random.nextDouble()), "seed=" + seed);
        GridAccess grid = gridOf(run);
        ExitSearch search = searchIn(grid);
        long[] plainVisits = {0};
        for (int i = 0; i < 1500; i++) {
            var start = new Point(random.nextInt(40), random.nextInt(40));
            Optional<Point> exit = search.find(start);
            assertThat(exit).isEqualTo(plainExit(grid, start, plainVisits));
            if (i % 200 == 199) {
                exit.ifPresent(
                        hole -> grid.land(hole.x(), hole.y(), new LooseGrain(Worlds.id(run, "sand"), List.of())));
            }
        }
        assertThat(search.cellsVisited()).as("the map was used").isLessThan(plainVisits[0]);
    }

    @ParameterizedTest
    @CsvSource({"40, 1", "126, 1", "126, 0"})
    void findingAnExitForEachCellOfABlockVisitsEachCellAFewTimes(int side, int margin) {
        GridAccess grid =
                gridOf(world(side + margin, "{'material': 'sand', 'rect': [0, 0, %d, %1$d]}".formatted(side)));
        ExitSearch search = searchIn(grid);
        new Rect(0, 0, side, side)
                .forEachCell((x, y) ->
                        assertThat(search.find(new Point(x, y)).isPresent()).isEqualTo(margin > 0));
        assertThat(search.cellsVisited()).isLessThan(10L * side * side);
    }

    @Test
    void addingOrRemovingBodiesMarksEachFootprintOnce() {
        GridAccess grid = gridOf(world(100, ""));
        var swept = new SweptCells(grid);
        var footprints = new BodyFootprints(grid, swept, new Particles(grid, swept, List.of()), List.of());
        List<RigidBody> bodies = IntStream.range(0, 400)
                .mapToObj(i -> box("b" + i, 4, new Vec(2 + 5 * (i % 20), 2 + 5 * Math.floorDiv(i, 20))))
                .toList();
        bodies.forEach(body -> footprints.add(List.of(body), new Dice(1, 0)));
        assertThat(footprints.runsMarked()).isEqualTo(400 * 4);
        footprints.remove(bodies.subList(0, 300));
        assertThat(footprints.runsMarked()).isEqualTo(2 * 400 * 4);
    }

    @ParameterizedTest
    @CsvSource({"water, 100", "water, 200", "sand, 200"})
    void manyBodiesInOnePoolVisitEachCellAFewTimes(String filling, int side) {
        Simulation run = world(side, "{'material': '%s', 'rect': [0, %d, 999, 999]}".formatted(filling, side / 4));
        GridAccess grid = gridOf(run);
        var swept = new SweptCells(grid);
        var particles = new Particles(grid, swept, List.of());
        List<RigidBody> bodies = new ArrayList<>();
        new Rect(0, side / 20, side / 10, side / 20)
                .forEachCell((x, y) -> bodies.add(box("b" + bodies.size(), 4, new Vec(5 + 10 * x, 5 + 10 * y))));
        new BodyFootprints(grid, swept, particles, List.of()).add(bodies, new Dice(1, 0));
        assertThat(particles.all()).isEmpty();
        assertThat(Worlds.count(run, filling)).isEqualTo(side * side * 3 / 4);
        assertThat(particles.cellsSearched()).isLessThan(8L * side * side);
    }

    @ParameterizedTest
    @CsvSource({"water, 80", "water, 160", "sand, 160"})
    void refillingThePlaceOfALargeBodyVisitsEachCellAFewTimes(String filling, int side) {
        Simulation run = world(side, "{'material': '%s', 'rect': [0, 0, 999, 999]}".formatted(filling));
        GridAccess grid = gridOf(run);
        var swept = new SweptCells(grid);
        var particles = new Particles(grid, swept, List.of());
        var footprints = new BodyFootprints(grid, swept, particles, List.of());
        List<RigidBody> body = List.of(box("large", side - 20, new Vec(side / 2.0, side / 2.0)));
        footprints.add(body, new Dice(1, 0));
        particles.advance();
        assertThat(particles.all()).hasSize((side - 20) * (side - 20));

        long before = particles.cellsSearched();
        footprints.remove(body);
        particles.advance();
        assertThat(Worlds.count(run, filling)).isEqualTo(side * side);
        assertThat(particles.cellsSearched() - before).isLessThan(8L * side * side);
    }

    @Test
    void poolsThatShareASkyKeepTheirOwnLiquid() {
        Simulation run = world(200, """
                {'material': 'water', 'rect': [0, 60, 200, 140]}, {'material': 'stone', 'rect': [100, 10, 1, 190]},
                {'material': 'empty', 'rect': [101, 0, 99, 100]}""");
        GridAccess grid = gridOf(run);
        var swept = new SweptCells(grid);
        List<RigidBody> bodies = new ArrayList<>();
        new Rect(0, 11, 20, 9)
                .forEachCell((x, y) -> bodies.add(box("b" + bodies.size(), 4, new Vec(5 + 10 * x, 5 + 10 * y))));
        new BodyFootprints(grid, swept, new Particles(grid, swept, List.of()), List.of()).add(bodies, new Dice(1, 0));
        assertThat(Worlds.count(run, "water", new Rect(0, 0, 100, 200))).isEqualTo(100 * 140);
        assertThat(Worlds.count(run, "water", new Rect(101, 0, 99, 200))).isEqualTo(99 * 100);
    }

    private static RigidBody box(String name, int side, Vec at) {
        return new RigidBody(
                BodyState.of(new BodyCommand.Drop(name, new Outline.Box(side, side), at, 0, Vec.ZERO, 500, 0, false)));
    }

    private static Optional<Point> plainExit(GridAccess grid, Point start, long[] visits) {
        Set<Point> seen = new HashSet<>(Set.of(start));
        Deque<Point> queue = new ArrayDeque<>(seen);
        while (!queue.isEmpty()
                && !grid.materialAt(queue.element().x(), queue.element().y()).isEmpty()) {
            Point at = queue.remove();
            Stream.of(
                            new Point(at.x(), at.y() + 1),
                            new Point(at.x() - 1, at.y()),
                            new Point(at.x() + 1, at.y()),
                            new Point(at.x(), at.y() - 1))
                    .filter(grid.bounds()::contains)
                    .filter(to -> !grid.isWall(to.x(), to.y())
                            || grid.materialAt(to.x(), to.y()).equals(grid.materialAt(start.x(), start.y())))
                    .filter(seen::add)
                    .forEach(queue::add);
        }
        visits[0] += seen.size();
        return Optional.ofNullable(queue.peek());
    }

    private static ExitSearch searchIn(GridAccess grid) {
        return new ExitSearch(
                grid, new MaterialSet(grid.materials(), material -> !material.isEmpty()), grid.newBitGrid());
    }

    private static Simulation world(int side, String paint, String... settings) {
        return Simulation.start(Worlds.scenario(
                "'world': {'width': %d, 'height': %d}, 'paint': [%s]".formatted(side, side, paint), settings));
    }

    private static GridAccess gridOf(Simulation run) {
        return new GridAccess(run.engine(), run.scenario().automaton(), run.ledger());
    }
}
