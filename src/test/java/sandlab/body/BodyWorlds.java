package sandlab.body;

import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import sandlab.Worlds;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.BodyState;
import sandlab.grid.Vec;
import sandlab.scenario.EditAction;
import sandlab.sim.Simulation;

/** Worlds with bodies, for tests. */
public final class BodyWorlds {
    private static final String CUP = "[[0, 0], [2, 0], [2, 22], [18, 22], [18, 0], [20, 0], [20, 24], [0, 24]]";

    private BodyWorlds() {}

    static Simulation of(int width, int height, String paint, String bodies, String... settings) {
        return Simulation.start(Worlds.scenario(
                "'world': {'width': %d, 'height': %d}, 'paint': [%s], 'bodies': [%s]"
                        .formatted(width, height, paint, bodies),
                settings));
    }

    static BodyState first(Simulation run) {
        return run.offGrid().bodies().get(0);
    }

    static Vec position(Simulation run) {
        return first(run).pose().at();
    }

    static void send(Simulation run, BodyCommand command) {
        run.edit(new EditAction.OnBodies(command));
    }

    /** Bodies of every kind, thrown at stone, sand, mud, water and oil. Some start inside each other. */
    public static String random(long seed) {
        var random = new Random(seed);
        var bodies = new StringJoiner(", ");
        for (int i = 0; i < 6; i++) {
            String shape = List.of(
                            "'box': [%d, %d]", "'circle': %2$d", "'polygon': " + CUP, "'player': true, 'box': [5, 9]")
                    .get(random.nextInt(4))
                    .formatted(1 + random.nextInt(24), 1 + random.nextInt(10));
            bodies.add("{'name': 'b%d', %s, 'at': [%d, %d], 'angle': %d, 'velocity': [%d, %d], 'density': %d}"
                    .formatted(
                            i,
                            shape,
                            18 + random.nextInt(114),
                            18 + random.nextInt(36),
                            shape.contains("player") ? 0 : random.nextInt(360),
                            random.nextInt(9) - 4,
                            random.nextInt(9) - 2,
                            List.of(20, 400, 900, 3000, 20_000).get(random.nextInt(5))));
        }
        // Every second world is physical, with any angle of repose.
        String rules =
                seed % 2 == 0 ? "" : "'materials': {'sand': {'angle': %d}}, ".formatted(15 + Math.floorMod(seed, 56));
        return rules
                + """
                'seed': %d, 'world': {'width': 150, 'height': 120, 'edges': {'left': '%s'}}, 'bodies': [%s],
                'paint': [
                  {'material': 'sand', 'rect': [0, %d, 75, 120]}, {'material': 'water', 'rect': [78, %d, 72, 120]},
                  {'material': 'oil', 'rect': [100, 66, 30, 8]}, {'material': 'mud', 'rect': [20, 30, 30, 8], 'fill': 0.5},
                  {'material': 'stone', 'rect': [75, 74, 3, 50]}, {'material': 'stone', 'line': [10, 118, 60, 100]}],
                'events': [
                  {'step': 100, 'hold': {'body': 'b0', 'at': [%d, 100], 'angle': 70}, 'keys': ['right', 'jump']},
                  {'step': 180, 'release': 'b0', 'keys': [], 'bodies': [{'box': [8, 8], 'at': [40, 92]}]},
                  {'step': 256, 'paint': [{'material': 'empty', 'circle': [40, 100, 14]}]}]""".formatted(
                                seed,
                                random.nextInt(4) == 0 ? "open" : "wall",
                                bodies,
                                60 + random.nextInt(30),
                                76 + random.nextInt(20),
                                random.nextInt(150));
    }
}
