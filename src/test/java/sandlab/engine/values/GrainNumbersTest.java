package sandlab.engine.values;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sandlab.Worlds;
import sandlab.engine.Mode;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.rule.Rules;
import sandlab.sim.Simulation;
import sandlab.sim.StepListener;
import sandlab.text.EnumNames;

/** Each grain gets its own number. Whatever moves the grains, each number must be found once, and on the same material. */
class GrainNumbersTest {
    private static final String NUMBERED =
            "'values': {'id': {'moves': true}}, 'paint': [%s, {'rect': [0, 0, 99, 99], 'set': {'id': '1 + x + 100 * y'}}]";
    private static final String POOL = """
            {'material': 'water', 'rect': [0, 30, 70, 20]}, {'material': 'oil', 'rect': [0, 44, 30, 3]}, {'material': 'stone', 'rect': [14, 0, 1, 46]},
            {'material': 'water', 'rect': [0, 2, 14, 28]}, {'material': 'sand', 'rect': [20, 14, 50, 9], 'fill': 0.4}""";

    static Stream<Arguments> engines() {
        return Stream.of(Rules.Scheme.values())
                .flatMap(scheme -> Stream.of(Mode.values())
                        .filter(mode -> mode.serves(scheme))
                        .map(mode -> Arguments.of(mode, scheme)));
    }

    @ParameterizedTest
    @MethodSource("engines")
    void throughFallingLevellingAndRulesOfEverySchedule(Mode mode, Rules.Scheme scheme) {
        String stages = Stream.of("cells", "random", "blocks")
                .map(schedule ->
                        "{'schedule': '%s', 'legend': {'1': ['water', 'empty'], '2': ['sand', 'oil']}, 'rules': [{'before': ['12', '??'], 'after': ['21', '??'], 'symmetry': 'all', 'chance': 0.05}]}"
                                .formatted(schedule))
                .collect(Collectors.joining(", "));
        Simulation run = start(
                "'world': {'width': 70, 'height': 50, 'edges': {'left': 'wrap', 'right': 'wrap'}}, 'stages': [" + stages
                        + "]",
                mode,
                scheme);
        Map<Float, Integer> first = grains(run);
        int[] transfers = {0};
        while (run.step() < 100) {
            run.advance(new StepListener() {
                @Override
                public void afterTransfer(Transfer transfer) {
                    transfers[0]++;
                }
            });
            assertThat(grains(run).equals(first)).as("step %d", run.step()).isTrue();
        }
        assertThat(transfers[0]).isPositive();
        assertThat(IntStream.range(0, 3)).allMatch(stage -> run.firings().ofStage(stage)[0] > 0);
    }

    @ParameterizedTest
    @MethodSource("engines")
    void throughParticlesAndBodies(Mode mode, Rules.Scheme scheme) {
        Simulation run = start("""
                'world': {'width': 70, 'height': 50},
                'events': [{'step': 1, 'bodies': [{'circle': 5, 'at': [58, 6], 'velocity': [0, 3], 'density': 6000},
                    {'name': 'cup', 'polygon': [[0, 0], [2, 0], [2, 8], [12, 8], [12, 0], [14, 0], [14, 10], [0, 10]], 'at': [32, 26]}]},
                  {'step': 50, 'hold': {'body': 'cup', 'at': [36, 8]}}]""", mode, scheme);
        Map<Float, Integer> first = grains(run);
        int flying = 0;
        while (run.step() < 120) {
            run.advance();
            flying = Math.max(flying, run.offGrid().particles().size());
            assertThat(grains(run).equals(first)).as("step %d", run.step()).isTrue();
        }
        assertThat(flying).isGreaterThan(10);
    }

    private static Simulation start(String members, Mode mode, Rules.Scheme scheme) {
        return Simulation.start(Worlds.scenario(
                members + ", " + NUMBERED.formatted(POOL),
                "engine.mode=" + EnumNames.of(mode),
                "rules.scheme=" + EnumNames.of(scheme),
                "rules.builtInReactions=false",
                "engine.chunkSize=16"));
    }

    /** Returns the material of each number. A cell with no grain must have no number. */
    private static Map<Float, Integer> grains(Simulation run) {
        List<CellValue> all = run.cells().values().all();
        List<Map.Entry<Float, Integer>> found = new ArrayList<>();
        run.cells().bounds().forEachCell((x, y) -> {
            int material = run.cells().materialAt(x, y);
            float number = run.cells().values().get(all.get(0), x, y);
            if (number != 0
                    || (material != Material.EMPTY
                            && material
                                    != run.scenario().materials().bodyMaterial().id())) {
                found.add(Map.entry(number, material));
            }
        });
        run.offGrid()
                .particles()
                .forEach(particle -> found.add(Map.entry(
                        particle.grain().numberOf(all.get(0), all),
                        particle.grain().material())));
        return found.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
