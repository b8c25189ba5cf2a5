package sandlab.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;

/** Opens a scene of {@code experiments/bench}, or makes one that would be too long or too repetitive for a file. */
public final class Scenes {
    private static final int SIDE = 512;
    private static final List<String> KINDS = List.of("powder", "liquid", "gas", "solid");

    private Scenes() {}

    static ScenarioDocument open(String name) {
        String[] words = name.split("-", -1);
        return switch (words[0]) {
            case "materials" -> crowd(SIDE, Integer.parseInt(words[1]), 0);
            case "reactions" -> crowd(SIDE, 40, Integer.parseInt(words[1]));
            case "falling" -> fallingSand(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
            case "magnet" -> magnet(Integer.parseInt(words[1]));
            default -> ScenarioDocument.open(name);
        };
    }

    private static ScenarioDocument magnet(int side) {
        return ScenarioDocument.open("onsager")
                .with(Worlds.settings(
                        "parameters.L=" + side, "parameters.T=2.269", "paint.0.fill=0.5", "probes=null", "sweep=null"));
    }

    /** The avalanche in a world of any size, with sand in only some of its columns. */
    private static ScenarioDocument fallingSand(int side, int columns) {
        return square(
                side,
                "'paint': [{'material': 'sand', 'rect': [%d, 0, %d, %d], 'fill': 0.5}]"
                        .formatted((side - columns) / 2, columns, side / 2));
    }

    /** Overlapping clouds of many materials of all kinds, each with its own density. Random pairs of them react. */
    public static ScenarioDocument crowd(int side, int materialCount, int reactionCount) {
        var random = new Random(1);
        List<String> materials = new ArrayList<>();
        List<String> paint = new ArrayList<>();
        for (int i = 0; i < materialCount; i++) {
            String kind = KINDS.get(i % KINDS.size());
            materials.add("'m%d': {'kind': '%s', 'density': %d, 'color': '#808080'}"
                    .formatted(i, kind, kind.equals("gas") ? 1 + i : 500 + 10 * i));
            paint.add("{'material': 'm%d', 'circle': [%d, %d, %d], 'fill': %s}"
                    .formatted(
                            i,
                            random.nextInt(side),
                            random.nextInt(side),
                            side / 10,
                            kind.equals("solid") ? "0.02" : "0.4"));
        }
        List<String> reactions = new ArrayList<>();
        for (int i = 0; i < reactionCount; i++) {
            reactions.add("{'cell': 'm%d', 'meets': 'm%d', 'becomes': 'm%d', 'chance': 0.01}"
                    .formatted(
                            random.nextInt(materialCount),
                            random.nextInt(materialCount),
                            random.nextInt(materialCount)));
        }
        return square(
                side,
                "'materials': {%s}, 'reactions': [%s], 'paint': [%s]"
                        .formatted(
                                String.join(", ", materials), String.join(", ", reactions), String.join(", ", paint)));
    }

    private static ScenarioDocument square(int side, String members) {
        return Worlds.document("'world': {'width': %d, 'height': %d},  %s".formatted(side, side, members));
    }
}
