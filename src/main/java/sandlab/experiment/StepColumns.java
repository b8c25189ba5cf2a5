package sandlab.experiment;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sandlab.io.Csv;
import sandlab.material.Material;
import sandlab.sim.Simulation;

/** The columns that describe a world after a step: the amount of each material, and then the probes. */
public final class StepColumns {
    private StepColumns() {}

    /** Adds the headings after those that a table already has. */
    public static Csv.Header addTo(Csv.Header header, Simulation run) {
        List<String> materials = run.scenario().materials().nonEmpty().stream()
                .map(Material::name)
                .toList();
        header.add("material", materials);
        // A probe named like a material is always "probe.sand", even if a later probe has that very name.
        Set<String> earlier = new HashSet<>(materials);
        for (String column : run.readings().keySet()) {
            String name = earlier.contains(column) ? "probe." + column : column;
            earlier.add(name);
            header.add("probe", List.of(name));
        }
        return header;
    }

    public static List<Number> of(Simulation run) {
        List<Number> row = new ArrayList<>();
        for (Material material : run.scenario().materials().nonEmpty()) {
            row.add(run.ledger().entry(material).balance());
        }
        row.addAll(run.readings().values());
        return row;
    }
}
