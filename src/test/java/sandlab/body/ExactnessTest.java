package sandlab.body;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import sandlab.Worlds;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.LooseGrain;
import sandlab.body.state.OffGrid;
import sandlab.body.state.Particle;
import sandlab.engine.EngineSettings;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Vec;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.sim.Pipeline;
import sandlab.sim.Simulation;
import sandlab.snapshot.Snapshot;

class ExactnessTest {
    @Property(tries = 12, seed = "7", shrinking = ShrinkingMode.OFF)
    void modesThreadsAndChunksAgreeAndTheLedgerBalances(@ForAll long seed) {
        String members = BodyWorlds.random(seed);
        try (var naive = Simulation.start(Worlds.scenario(members, "engine.mode=naive"));
                var dirty = Simulation.start(Worlds.forcingThreads(Worlds.scenario(
                        members, "engine={\"mode\": \"dirty-rect\", \"chunkSize\": 13, \"threads\": 3}")));
                var bitwise = Simulation.start(Worlds.forcingThreads(Worlds.scenario(
                        members, "engine={\"mode\": \"bitwise\", \"chunkSize\": 40, \"threads\": 2}")))) {
            while (naive.step() < 330) {
                String hash = Worlds.advance(naive, 10).hash();
                assertThat(List.of(
                                Worlds.advance(dirty, 10).hash(),
                                Worlds.advance(bitwise, 10).hash()))
                        .containsOnly(hash);
                Worlds.assertLedgerBalances(bitwise);
                assertThat(bitwise.offGrid().toString()).doesNotContain("NaN", "Infinity");
                assertOnlyBodiesCover(bitwise);
            }
            assertThat(List.of(dirty, bitwise)).allMatch(run -> run.engine().hasUsedSecondThread());
        }
    }

    @Property(tries = 12, seed = "8", shrinking = ShrinkingMode.OFF)
    void aSnapshotAtAContactResetContinuesExactly(@ForAll long seed) {
        Simulation original = Worlds.advance(
                Simulation.start(Worlds.scenario(BodyWorlds.random(seed))), Bodies.CONTACT_RESET_STEPS - 1);
        assertThat(original.canSnapshot()).isFalse();
        Snapshot snapshot = Worlds.advance(original, 1).snapshot();
        Simulation restored =
                Simulation.restore(original.scenario().withEngine(EngineSettings.DEFAULT), Pipeline.STANDARD, snapshot);
        assertThat(Worlds.advance(restored, 150).hash())
                .isEqualTo(Worlds.advance(original, 150).hash());
    }

    @Test
    void theHashSeesWhatTheCellsDoNot() {
        List<Simulation> runs = Stream.of("", ", 'velocity': [0, 0.001]", ", 'angle': 0.001", ", 'density': 501")
                .map(more -> BodyWorlds.of(20, 20, "", "{'box': [4, 4], 'at': [10, 10]" + more + "}"))
                .toList();
        assertThat(runs.stream().map(Worlds::picture).distinct()).hasSize(1);
        assertThat(runs.stream().map(Simulation::hash)).doesNotHaveDuplicates();

        Materials materials = runs.get(0).scenario().materials();
        assertThat(Stream.of(
                                new Particle(Vec.ZERO, Vec.ZERO, new LooseGrain(2, List.of()), false),
                                new Particle(Vec.ZERO, Vec.ZERO, new LooseGrain(3, List.of()), false),
                                new Particle(Vec.ZERO, new Vec(1, 0), new LooseGrain(2, List.of()), false))
                        .map(particle ->
                                new OffGrid(List.of(), List.of(particle), BodyCommand.Keys.NONE).hash(0, materials)))
                .doesNotHaveDuplicates();
    }

    private static void assertOnlyBodiesCover(Simulation run) {
        Set<Point> under = new HashSet<>();
        Rect world = run.cells().bounds();
        run.offGrid()
                .bodies()
                .forEach(body -> body.silhouette().cellsIn(world).forEach((x, y) -> under.add(new Point(x, y))));
        assertThat(new Region(world, world).first((x, y) -> {
                    Material material =
                            run.scenario().materials().get(run.cells().materialAt(x, y));
                    return under.contains(new Point(x, y)) ? material.kind() == Kind.LIQUID : material.symbol() == 'B';
                }))
                .isEmpty();
    }
}
