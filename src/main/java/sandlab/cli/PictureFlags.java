package sandlab.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sandlab.document.View;
import sandlab.grid.Rect;
import sandlab.io.FileFormat;
import sandlab.palette.Picture;
import sandlab.palette.ValueColors;
import sandlab.picture.Png;
import sandlab.picture.RunAnimation;
import sandlab.scenario.WorldSize;
import sandlab.sim.Simulation;
import sandlab.text.InputException;
import sandlab.text.Location;

/** The flags of {@code run} that write pictures. */
final class PictureFlags {
    private static final int MAX_SCALE = 64;

    @Option(names = "--png", paramLabel = "F", description = "Writes the final state as a PNG image.")
    private @Nullable Path png;

    @Option(names = "--gif", paramLabel = "F", description = "Writes the run as an animated GIF.")
    private @Nullable Path gif;

    @Option(
            names = "--scale",
            paramLabel = "K",
            description = "The pixels for each side of a cell, in --png and --gif.")
    private @Nullable String scale;

    @Option(names = "--flat", description = "Draws each material in one colour, with no noise, glow or particles.")
    private boolean flat;

    boolean writesGif() {
        return gif != null;
    }

    /** Returns the parts of a scenario's view that no picture uses. */
    List<String> unusedView() {
        if (writesGif()) {
            return List.of("view.panes");
        }
        return png == null || flat
                ? List.of("view")
                : Stream.of("panes", "layout", "overlays", "camera", "line")
                        .map(key -> "view." + key)
                        .toList();
    }

    /** Opens the files now. They are written when the run has ended. */
    void writeAtEnd(Simulation run, View view, Optional<Integer> every, OutputFiles outputs, PrintWriter err) {
        Optional<Integer> pixels = ScenarioOptions.wholeNumber("--scale", scale, 1, MAX_SCALE);
        pixels.ifPresent(factor -> checkSize(run.cells().extent(), factor));
        var look = new RunAnimation.Look(every, pixels, flat);
        // The animation runs the scenario again, because its number of steps is known only once the run has ended.
        outputs.writeAtEnd(gif, FileFormat.GIF, output -> {
            var animation = RunAnimation.of(
                    List.of(new RunAnimation.AnimationPane("", run.scenario())), run.step(), view, Set.of(), look);
            noteRange(animation.shown(), "GIF", err);
            output.write(animation::write);
        });
        if (png != null) {
            // An endless world may grow too large for the scale. The other files are then kept.
            outputs.writeLast(png, FileFormat.PNG, false, output -> {
                Rect area = run.cells().extent();
                checkSize(area, pixels.orElse(1));
                Optional<ValueColors> shown = flat ? Optional.empty() : ValueColors.of(run, view.shown());
                noteRange(shown, "PNG", err);
                output.write(out -> Png.write(
                        flat ? Picture.flat(run, area, 1) : Picture.of(run, area, 1, shown), pixels.orElse(1), out));
            });
        }
    }

    void noteUnused(PrintWriter err) {
        if (png == null && gif == null && (flat || scale != null)) {
            err.println("Note: --scale and --flat have no effect without --png or --gif.");
        }
    }

    /** A picture has no legend, so the user is told about a range that they have not chosen. */
    private static void noteRange(Optional<ValueColors> shown, String format, PrintWriter err) {
        shown.filter(colors -> colors.value().look().range().isEmpty())
                .ifPresent(colors ->
                        err.println("Note: the colours of the " + format + " show " + colors.describe() + "."));
    }

    private static void checkSize(Rect world, int scale) {
        if (Math.max(world.width(), world.height()) * scale > WorldSize.MAX_SIDE) {
            throw new InputException(
                    Location.of("--scale " + scale),
                    "the picture would be " + world.width() * scale + " by " + world.height() * scale
                            + " pixels, but the limit is " + WorldSize.MAX_SIDE + " on each side");
        }
    }
}
