package sandlab.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.RandomHeat;
import sandlab.RandomScenario;
import sandlab.RandomValues;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.engine.Mode;
import sandlab.sim.Simulation;
import sandlab.text.EnumNames;

/** Writing whole arrays into a run. */
@Tag("long")
class OverwriteTest {
    private static String json(long seed) {
        return Worlds.document(
                        switch ((int) (seed & 3)) {
                            case 0 -> RandomHeat.members(seed);
                            case 1 -> RandomValues.members(seed);
                            default -> new RandomScenario(seed).members();
                        })
                .text();
    }

    private static byte[] cellsOf(Sandbox sandbox) {
        ByteBuffer cells = ByteBuffer.allocate(sandbox.width() * sandbox.height());
        sandbox.readCells(cells);
        return cells.array();
    }

    /** Changes a few cells, or most of them. */
    private static byte[] scribbled(Sandbox sandbox, Random random) {
        byte[] cells = cellsOf(sandbox);
        int[] materials = random.ints(3, 0, sandbox.materials().size() - 1).toArray();
        random.ints(random.nextBoolean() ? 5 : cells.length, 0, cells.length)
                .forEach(i -> cells[i] = (byte) materials[random.nextInt(3)]);
        return cells;
    }

    @Property(seed = "1", shrinking = ShrinkingMode.OFF)
    void writtenCellsActAsPaintDoesInEveryModeAndAreKept(@ForAll long seed, @ForAll Mode mode) {
        var random = new Random(seed);
        try (Sandbox written = Sandbox.parse(
                        json(seed), "engine.mode=" + EnumNames.of(mode), "engine.chunkSize=16", "events=[]");
                Sandbox painted = Sandbox.parse(json(seed), "engine.mode=naive", "events=[]")) {
            written.advance(20);
            painted.advance(20);
            byte[] cells = scribbled(written, random);
            written.writeCells(ByteBuffer.wrap(cells));
            assertThat(cellsOf(written)).isEqualTo(cells);
            List<String> names = painted.materials();
            byte[] old = cellsOf(painted);
            IntStream.range(0, cells.length)
                    .filter(i -> cells[i] != old[i])
                    .forEach(i ->
                            painted.paint(names.get(cells[i] & 0xff), i % painted.width(), i / painted.width(), 1, 1));
            try (Sandbox copy = written.copy();
                    Sandbox reopened = Sandbox.parse(written.toJson())) {
                List<Sandbox> all = List.of(written, painted, copy, reopened);
                all.forEach(one -> one.advance(15));
                assertThat(all).extracting(Sandbox::hash).containsOnly(painted.hash());
                assertThat(names).allMatch(name -> written.count(name) == painted.count(name));
            }
        }
    }

    @Property(tries = 20, seed = "2", shrinking = ShrinkingMode.OFF)
    void writtenNumbersWakeTheirFormulasAndBalanceTheHeat(@ForAll long seed) {
        String json = json(seed & ~2);
        try (Sandbox quick = Sandbox.parse(json, "engine.mode=bitwise");
                Sandbox naive = Sandbox.parse(json, "engine.mode=naive")) {
            String name = quick.valueNames().get(quick.valueNames().size() - 1);
            for (Sandbox one : List.of(quick, naive)) {
                one.advance(25);
                FloatBuffer numbers = FloatBuffer.allocate(one.width() * one.height());
                one.readValues(name, numbers);
                String before = one.hash();
                one.writeValues(name, numbers);
                assertThat(one.hash()).as("writing what was read").isEqualTo(before);
                new Random(seed).ints(30, 0, numbers.capacity()).forEach(i -> numbers.put(i, i % 7));
                one.writeValues(name, numbers);
                one.advance(10);
            }
            assertThat(quick.hash()).isEqualTo(naive.hash());
            Worlds.assertLedgerBalances(Simulation.start(
                    ScenarioDocument.parse("saved", quick.toJson()).scenario()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"crates", "missed-wake-up", "cannon"})
    void aRunThatRemembersMoreThanItsStateIsCopiedAndSavedExactly(String scenario) {
        try (Sandbox world = Sandbox.load(scenario)) {
            world.advance(37);
            byte[] cells = cellsOf(world);
            Arrays.fill(cells, 0, 40, (byte) 2);
            world.writeCells(ByteBuffer.wrap(cells));
            world.advance(30);
            assertThat(world.explain(5, 5)).startsWith("Step 67. ");
            try (Sandbox copy = world.copy();
                    Sandbox reopened = Sandbox.parse(world.toJson())) {
                List.of(world, copy, reopened).forEach(one -> one.advance(40));
                assertThat(List.of(copy.hash(), reopened.hash())).containsOnly(world.hash());
            }
        }
    }

    @Test
    void anEndlessWorldIsWrittenAtItsExtent() {
        try (Sandbox world = Sandbox.parse(Worlds.document(
                        "'world': {'width': 9, 'height': 9, 'edges': {'left': 'endless', 'top': 'endless'}}, 'paint': [{'material': 'stone', 'rect': [-70, -3, 1, 1]}]")
                .text())) {
            world.advance(1);
            byte[] cells = cellsOf(world);
            cells[1] = 2;
            int left = world.left();
            world.writeCells(ByteBuffer.wrap(cells));
            world.advance(60);
            assertThat(world.materialAt(left + 1, 8)).isEqualTo("sand");
        }
    }
}
