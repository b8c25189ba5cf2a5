package sandlab.drawing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Topology;
import sandlab.rule.Automaton;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.Stage;
import sandlab.rule.stage.StageEvaluator;
import sandlab.rule.stage.StagePlan;
import sandlab.rule.stage.Variant;
import sandlab.session.RulePlace;
import sandlab.workspace.PaneFrame;

/** Lights up where one rule matches, and dims the other cells. It tests only the cells that are drawn on screen. */
final class RuleMatches {
    private static final int DIMMED = 0x70000000;
    private static final int ANCHOR = Inks.TRAIL.faded(0.88).premultiplied();
    private static final int WRITTEN = Inks.TRAIL.faded(0.38).premultiplied();

    /** What {@link #image} was made from. It is made again only if one of these changes. */
    private List<Object> source = List.of();

    private @Nullable Bitmap image;

    void draw(WorldPen pen, PaneFrame pane, Optional<RulePlace> pointed) {
        Optional<Stage> stage =
                pointed.flatMap(place -> alone(pane.scenario().automaton().stages(), place));
        Rect area = pen.visibleCells();
        if (stage.isEmpty() || area.isEmpty()) {
            image = null;
            source = List.of();
            return;
        }
        int stride = pen.view().stride();
        List<Object> next =
                List.of(stage.get(), area, stride, pane.runToken(), pane.step(), pane.revision(pen.world()));
        if (image == null || !next.equals(source)) {
            source = next;
            int columns = (area.width() + stride - 1) / stride;
            int rows = (area.height() + stride - 1) / stride;
            if (image == null || image.width() != columns || image.height() != rows) {
                image = new Bitmap(columns, rows);
            }
            int[] pixels = pixels(pane, stage.get(), area, stride, columns, rows);
            System.arraycopy(pixels, 0, image.pixels(), 0, pixels.length);
        }
        pen.image(image, area, false);
    }

    /** A stage with only one rule, which is switched on and certain. So a cell proposes it wherever it matches. */
    private static Optional<Stage> alone(List<Stage> stages, RulePlace place) {
        if (place.stage() >= stages.size()
                || place.rule() >= stages.get(place.stage()).rules().size()) {
            return Optional.empty();
        }
        Stage stage = stages.get(place.stage());
        PictureRule rule = stage.rules().get(place.rule());
        var switchedOn = new PictureRule(
                rule.name(), rule.variants(), rule.counts(), rule.chance().certainWherePossible(), true);
        return Optional.of(stage.withRules(List.of(switchedOn)));
    }

    /** Returns one pixel for every {@code stride}th cell: bright at an anchor, and faint where a match would write. */
    private static int[] pixels(PaneFrame pane, Stage stage, Rect area, int stride, int columns, int rows) {
        Automaton automaton = pane.scenario().automaton();
        Topology topology = pane.cells().topology(automaton.edges());
        var evaluator = new StageEvaluator(new StagePlan(stage, 0, topology), automaton.materials());
        Dice dice = pane.scenario().dice(pane.step());
        List<Variant> variants = new ArrayList<>();
        var listener = new StageEvaluator.Listener() {
            @Override
            public void qualified(StagePlan.Proposal proposal) {
                variants.add(proposal.variant());
            }
        };
        int[] pixels = new int[columns * rows];
        Arrays.fill(pixels, DIMMED);
        for (int i = 0; i < pixels.length; i++) {
            var cell = new Point(area.x() + i % columns * stride, area.y() + i / columns * stride);
            Point anchor = evaluator.plan().anchorFor(cell, pane.step());
            variants.clear();
            if (evaluator.propose(pane.cells(), anchor.x(), anchor.y(), dice, listener) < 0) {
                continue;
            }
            pixels[i] = ANCHOR;
            for (Variant variant : stride == 1 ? variants : List.<Variant>of()) {
                for (Variant.Write write : variant.writes()) {
                    Point written = topology.wrap(new Point(anchor.x() + write.dx(), anchor.y() + write.dy()));
                    int at = (written.y() - area.y()) * columns + written.x() - area.x();
                    if (area.contains(written) && pixels[at] == DIMMED) {
                        pixels[at] = WRITTEN;
                    }
                }
            }
        }
        return pixels;
    }
}
