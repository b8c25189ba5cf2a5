package sandlab.ui.world;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import sandlab.explain.StepProgress;
import sandlab.grid.Rect;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Widgets;
import sandlab.workspace.Frame;
import sandlab.workspace.RaceProgress;
import sandlab.workspace.Setup;

/** Arranges the panes in rows and columns, so that their worlds are as large as possible and all of one size. */
final class PaneGrid extends Region {
    /** An arrangement with more rows must make the worlds this much larger, as panes side by side are easier to compare. */
    private static final double GAIN_FOR_MORE_ROWS = 1.6;

    /** The header's height is not known before the arrangement is, so the choice assumes this one. */
    private static final double USUAL_HEADER_HEIGHT = 36;

    /** A pane needs this width for its header. */
    private static final double MIN_PANE_WIDTH = 230;

    /** The nodes of one pane. The banner lies over the world, and shows the progress of a step or a race, or invites the user to paint. */
    record PaneView(PaneHeader header, WorldView world, Label banner) {}

    private final PaneContext context;
    private final List<PaneView> views = new ArrayList<>();
    private int count;

    PaneGrid(PaneContext context) {
        this.context = context;
        setMinSize(0, 0);
        context.session().setup().subscribe(this::show);
        context.session().view().timings().onChange(this::requestLayout);
        context.session().onRefresh(this::showBanners);
    }

    /** Returns the best number of columns for panes that each show a world in an area. */
    static int columnsFor(int panes, Rect world, double width, double height) {
        int best = panes;
        double bestScale = 0;
        for (int columns = panes; columns >= 1; columns--) {
            int rows = panes / columns;
            double scale =
                    Math.min(width / columns / world.width(), (height / rows - USUAL_HEADER_HEIGHT) / world.height());
            boolean allowed = rows * columns == panes
                    && (columns == 1 || width / columns >= MIN_PANE_WIDTH || rows > 1)
                    && columns < Setup.MAX_COMPARED;
            if (allowed && scale > bestScale * GAIN_FOR_MORE_ROWS) {
                best = columns;
                bestScale = scale;
            }
        }
        return best;
    }

    private WorldView world(int pane) {
        return views.get(pane).world;
    }

    /** Returns the area of all worlds together, in square pixels. */
    double worldArea() {
        return count * world(0).getWidth() * world(0).getHeight();
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        int columns = columnsFor(count, context.session().scenario().world().bounds(), getWidth(), getHeight());
        int rows = count / columns;
        double width = floorToPixel(getWidth() / columns);
        double height = floorToPixel(getHeight() / rows);
        double header = snapSizeY(views.stream()
                .limit(count)
                .filter(view -> view.header.isVisible())
                .mapToDouble(view -> view.header.prefHeight(width))
                .max()
                .orElse(0));
        for (int pane = 0; pane < count; pane++) {
            PaneView view = views.get(pane);
            double x = pane % columns * width;
            double y = Math.floorDiv(pane, columns) * height;
            view.header.resizeRelocate(x, y, width, header);
            view.world.resizeRelocate(x, y + header, width, Math.max(0, height - header));
            double bannerWidth = Math.min(width, snapSizeX(view.banner.prefWidth(-1)));
            view.banner.resizeRelocate(
                    snapPositionX(x + (width - bannerWidth) / 2),
                    y + header,
                    bannerWidth,
                    snapSizeY(view.banner.prefHeight(bannerWidth)));
        }
    }

    private double floorToPixel(double length) {
        double scale =
                getScene().getWindow() == null ? 1 : getScene().getWindow().getRenderScaleX();
        return Math.floor(length * scale) / scale;
    }

    private void show(Setup setup) {
        requestLayout();
        if (count == setup.panes().size()) {
            return;
        }
        count = setup.panes().size();
        while (views.size() < count) {
            views.add(newView(views.size()));
        }
        views.stream().skip(count).forEach(view -> view.world.releaseImages());
        getChildren()
                .setAll(views.stream()
                        .limit(count)
                        .flatMap(view -> Stream.<Node>of(view.world, view.header, view.banner))
                        .toList());
    }

    private PaneView newView(int index) {
        var view = new PaneView(
                new PaneHeader(context, index),
                new WorldView(context, index),
                Widgets.withId("slice-" + index, Widgets.wrappingLabel("", "slice")));
        view.banner.setMouseTransparent(true);
        view.header.addEventFilter(
                MouseEvent.MOUSE_PRESSED, event -> context.session().pointer().choosePane(index));
        return view;
    }

    private void showBanners(Frame frame) {
        for (int pane = 0; pane < count; pane++) {
            Label banner = views.get(pane).banner;
            banner.setText(
                    frame.isRace()
                            ? progress(
                                    frame.raceProgress().get(pane),
                                    frame.panes().get(pane).scenario().steps())
                            : frame.panes()
                                    .get(pane)
                                    .stepProgress()
                                    .map(StepProgress::title)
                                    .orElseGet(context.session().toolbox()::invitation));
            banner.setVisible(!banner.getText().isEmpty());
        }
    }

    private static String progress(RaceProgress race, int lastStep) {
        String step = NumberFormats.count(race.step());
        return race.hasFinished()
                ? "finished " + step + " steps in " + NumberFormats.duration((double) race.nanos())
                : "step " + step + " of " + NumberFormats.count(lastStep);
    }
}
