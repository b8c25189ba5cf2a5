package sandlab.engine.array;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.sim.Simulation;

class ProposalTableTest {
    /** One table holds 64 proposals, and the rules here have 5 + 20 × 8. */
    @ParameterizedTest
    @ValueSource(strings = {"wall", "wrap", "open"})
    void aStageThatNeedsSeveralTablesGivesTheCellsOfBitwise(String edge) {
        String rules = IntStream.range(0, 25)
                .mapToObj(rule -> rule < 5
                        ? "{'before': ['a'], 'after': ['b'], 'count': {'of': 'beta', 'is': %d, 'neighbours': 4}, 'chance': 0.1}"
                                .formatted(rule)
                        : "{'before': ['b?', '?.', '?a'], 'after': ['.?', '?a', '?b'], 'symmetry': 'all', 'count': {'of': 'alpha', 'is': %d}, 'chance': 0.3}"
                                .formatted(rule % 6))
                .collect(Collectors.joining(", "));
        String members = """
            'world': {'width': 90, 'height': 30, 'edges': {'left': '%1$s', 'right': '%1$s'}},
            'materials': {'alpha': {'kind': 'solid', 'symbol': 'a'}, 'beta': {'kind': 'solid', 'symbol': 'b'}},
            'stages': [{'rules': [%2$s]}],
            'paint': [{'material': 'alpha', 'rect': [0, 0, 90, 30], 'fill': 0.5}, {'material': 'beta', 'rect': [0, 0, 90, 30], 'fill': 0.2}]""".formatted(edge, rules);
        try (var arrays = Simulation.start(Worlds.scenario(members, "engine.mode=dirty-rect", "engine.chunkSize=20"));
                var bits = Simulation.start(Worlds.scenario(members, "engine.mode=bitwise"))) {
            assertThat(Worlds.advance(arrays, 15).hash())
                    .isEqualTo(Worlds.advance(bits, 15).hash());
            assertThat(arrays.firings().ofStage(0)).isEqualTo(bits.firings().ofStage(0));
            assertThat(arrays.stages().get(0).plan().proposals).hasSizeGreaterThan(2 * Long.SIZE);
            assertThat(Arrays.stream(arrays.firings().ofStage(0), 21, 25).sum())
                    .as("uses of the last table")
                    .isPositive();
        }
    }
}
