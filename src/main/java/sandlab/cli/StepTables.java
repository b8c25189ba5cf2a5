package sandlab.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sandlab.engine.Mode;
import sandlab.engine.kernel.ChunkActivity;
import sandlab.experiment.StepColumns;
import sandlab.io.Csv;
import sandlab.io.OutputFile;
import sandlab.sim.Simulation;

/** Writes the tables of {@code run --csv} and {@code run --chunk-csv}, which get new rows after each step. */
record StepTables(Simulation run, Optional<OutputFile> stepFile, Optional<OutputFile> chunkFile) {
    private static final List<String> STEP_COLUMNS = List.of("step", "nanoseconds", "cellsVisited", "awakeChunks");

    void writeHeadings() {
        stepFile.ifPresent(file -> file.writeLine(stepHeader().row()));
        chunkFile.ifPresent(
                file -> file.writeLine("step,chunk,nanoseconds,cellsVisited" + (sharesTimes() ? ",timing" : "")));
    }

    void writeLastStep(boolean warmUp) {
        stepFile.ifPresent(file -> file.writeLine(Csv.row(stepRow()) + (warmUp ? ",1" : ",0")));
        chunkFile.ifPresent(file -> {
            String timing = sharesTimes() ? ",share of a tile's time" : "";
            run.activity()
                    .forEachVisit((chunk, nanos, cells) ->
                            file.writeLine(Csv.row(List.of(run.step(), chunk, nanos, cells)) + timing));
        });
    }

    /** A mode that works in tiles measures the time of each tile, and divides it among the chunks by area. */
    private boolean sharesTimes() {
        return !run.scenario().engine().mode().has(Mode.Ability.WORKS_IN_CHUNKS);
    }

    private Csv.Header stepHeader() {
        return StepColumns.addTo(new Csv.Header().add("sandlab", STEP_COLUMNS), run)
                .add("warmUp");
    }

    private List<Object> stepRow() {
        ChunkActivity activity = run.activity();
        List<Object> row =
                new ArrayList<>(List.of(run.step(), run.stepNanos(), activity.cellsVisited(), activity.awakeCount()));
        row.addAll(StepColumns.of(run));
        return row;
    }
}
