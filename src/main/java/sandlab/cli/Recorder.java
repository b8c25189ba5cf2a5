package sandlab.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import sandlab.engine.kernel.ChunkActivity;
import sandlab.io.Csv;
import sandlab.io.OutputFile;
import sandlab.io.document.ScenarioDocument;
import sandlab.io.document.View;
import sandlab.io.picture.Png;
import sandlab.io.picture.RunAnimation;
import sandlab.render.Picture;
import sandlab.render.Symbols;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;

/** Writes one of the files of {@code run}. */
interface Recorder {
    default void begin(Simulation run, OutputFile file) {}

    default void afterStep(Simulation run, OutputFile file) {}

    default void end(Simulation run, OutputFile file) {}

    final class Grid implements Recorder {
        @Override
        public void end(Simulation run, OutputFile file) {
            Symbols.rows(run.cells(), run.scenario().materials()).forEach(file::writeLine);
        }
    }

    final class LastPicture implements Recorder {
        @Override
        public void end(Simulation run, OutputFile file) {
            file.write(out -> Png.write(Picture.of(run), out));
        }
    }

    /** It runs the scenario again, since only now is it known how many steps the frames must span. */
    record Animation(View view) implements Recorder {
        @Override
        public void end(Simulation run, OutputFile file) {
            file.write(
                    RunAnimation.of(List.of(new RunAnimation.Shot("", run.scenario())), run.step(), view, Set.of())
                            ::write);
        }
    }

    record SavedState(ScenarioDocument document, Timeline timeline) implements Recorder {
        /** These say where this one run stops and how it is computed, and must not bind the next. */
        private static final Set<String> PASSING = Set.of("steps", "engine.mode", "engine.threads");

        @Override
        public void end(Simulation run, OutputFile file) {
            boolean modeMatters = !run.scenario().engine().wakeNeighbours();
            document.withoutOverridesOf(modeMatters ? Set.of("steps") : PASSING)
                    .withCheckpoint(timeline)
                    .writeTo(file);
        }
    }

    final class StepTable implements Recorder {
        @Override
        public void begin(Simulation run, OutputFile file) {
            List<Object> row = new ArrayList<>(List.of("step", "nanoseconds", "cellsVisited", "awakeChunks"));
            run.scenario().materials().matter().forEach(material -> row.add(material.name()));
            // A probe may well be named after the material that it counts.
            run.readings().keySet().forEach(column -> row.add(row.contains(column) ? "probe." + column : column));
            file.writeLine(Csv.row(row));
        }

        @Override
        public void afterStep(Simulation run, OutputFile file) {
            ChunkActivity activity = run.activity();
            List<Object> row = new ArrayList<>(
                    List.of(run.step(), run.stepNanos(), activity.cellsVisited(), activity.awakeCount()));
            run.scenario()
                    .materials()
                    .matter()
                    .forEach(material -> row.add(run.ledger().entry(material).balance()));
            row.addAll(run.readings().values());
            file.writeLine(Csv.row(row));
        }
    }

    final class ChunkTable implements Recorder {
        @Override
        public void begin(Simulation run, OutputFile file) {
            file.writeLine(Csv.row(List.of("step", "chunk", "nanoseconds", "cellsVisited")));
        }

        @Override
        public void afterStep(Simulation run, OutputFile file) {
            run.activity()
                    .forEachVisit(
                            (chunk, nanos, cells) -> file.writeLine(Csv.row(List.of(run.step(), chunk, nanos, cells))));
        }
    }
}
