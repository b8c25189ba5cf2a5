package sandlab.explain;

import java.util.List;
import java.util.Optional;
import sandlab.grid.Point;
import sandlab.grid.Topology;
import sandlab.material.CellValue;
import sandlab.material.Heat;
import sandlab.material.Material;
import sandlab.rule.ReactionRule;
import sandlab.sim.Pipeline;
import sandlab.sim.Simulation;
import sandlab.text.NumberFormats;

/** Explains a cell's temperature, the heat that crosses its sides, and how far its change of phase has come. */
final class HeatExplainer {
    private static final String SECTION = Pipeline.HEAT.title();
    private static final List<String> SIDES = List.of("below", "on its left", "on its right", "above");

    private final ExplanationBuilder builder;
    private final Simulation run;
    private final CellValue value;
    private final Heat heat;

    /** The simulation must be just before the phase of heat. */
    HeatExplainer(ExplanationBuilder builder, Simulation run) {
        this.builder = builder;
        this.run = run;
        value = run.scenario().automaton().temperature().orElseThrow();
        heat = run.scenario().automaton().heat().orElseThrow();
        if (builder.material == Material.EMPTY) {
            builder.addSentence(
                    SECTION,
                    "An empty cell holds air, which is always at %s.",
                    value.describe(temperatureAt(builder.place)));
        } else if (builder.material != heat.insulator()) {
            builder.addSentence(
                    SECTION,
                    heat.isHeld(builder.material) ? "It is a thermostat, so it stays at %s." : "It is at %s.",
                    value.describe(temperatureAt(builder.place)));
            explainFlows();
        }
    }

    private void explainFlows() {
        Topology topology = run.cells().topology(run.scenario().automaton().edges());
        boolean anyFlows = false;
        for (int side = 0; side < SIDES.size(); side++) {
            Point other = topology.wrap(
                    new Point(builder.place.x() + ReactionRule.dx(side), builder.place.y() + ReactionRule.dy(side)));
            if (!topology.world().contains(other)) {
                continue;
            }
            int material = run.cells().materialAt(other.x(), other.y());
            float warmer = temperatureAt(other) - temperatureAt(builder.place);
            int gain = switch (ReactionRule.dy(side)) {
                case 1 -> -heat.flowDown(builder.material, material, -warmer);
                case -1 -> heat.flowDown(material, builder.material, warmer);
                default -> heat.flowAcross(material, builder.material, warmer);
            };
            if (gain != 0) {
                anyFlows = true;
                builder.addSentence(
                        SECTION,
                        gain > 0
                                ? "It gets %s of heat from the %s %s, at %s."
                                : "It gives %s of heat to the %s %s, at %s.",
                        NumberFormats.rounded(Math.abs(gain) / (double) Heat.UNITS),
                        material == Material.EMPTY ? "air" : builder.phrases.name(material),
                        SIDES.get(side),
                        value.describe(temperatureAt(other)));
            }
        }
        if (!anyFlows) {
            builder.addSentence(SECTION, "No heat crosses its sides.");
        } else if (!heat.isHeld(builder.material)) {
            builder.addSentence(
                    SECTION,
                    "Its heat capacity is %s, so that much heat warms it by one degree.",
                    NumberFormats.plain(heat.thermalOf(builder.material).capacity()));
        }
    }

    /** Explains the result. Call it after the phase of heat. */
    void end() {
        int now = run.cells().materialAt(builder.place.x(), builder.place.y());
        float content = run.cells().values().heatAt(builder.place.x(), builder.place.y());
        if (now != builder.material) {
            builder.addSentence(
                    SECTION, "Its change of phase is complete, so it turns into %s.", builder.phrases.name(now));
            if (now == Material.EMPTY) {
                builder.stopFollowing("disappears");
            } else {
                builder.addToHeadline("turns into " + builder.phrases.name(now));
                builder.material = now;
            }
        } else {
            heat.changeOf(now, content)
                    .ifPresent(change -> builder.addSentence(
                            SECTION,
                            "It is %s of the way to becoming %s. It stays at %s until it has %s all %s of its latent heat.",
                            Phrases.percent(heat.progress(now, content, change)),
                            builder.phrases.name(change.becomes()),
                            value.describe((float) change.temperature()),
                            heat.thermalOf(now).above().equals(Optional.of(change)) ? "taken" : "given off",
                            NumberFormats.plain(change.latent())));
        }
    }

    private float temperatureAt(Point cell) {
        return run.cells().numberAt(value, cell.x(), cell.y());
    }
}
