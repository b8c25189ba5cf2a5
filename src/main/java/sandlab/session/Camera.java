package sandlab.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sandlab.grid.Point;
import sandlab.grid.Rect;

/** The position and zoom of the view. All panes share one camera, so they always show the same cells. */
public final class Camera {
    static final double MARGIN = 6;
    private static final double MAX_SCALE = 96;
    private static final double CLOSE_UP_SCALE = 16;

    /** From this scale up, a fitted scale is rounded down, because cells of uneven size would be visible. */
    private static final double MIN_WHOLE_PIXEL_SCALE = 4;

    private final List<Runnable> listeners = new ArrayList<>();
    /** The cells that are fitted to the canvas until the user pans or zooms. Empty means the whole world. */
    private Optional<Rect> fittedArea = Optional.empty();

    private boolean fitted = true;
    private double centreX;
    private double centreY;
    private double scale = 1;

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public Viewport viewport(Rect world, double width, double height, double deviceScale) {
        if (fitted) {
            Rect area = fittedArea.orElse(world);
            scale = fittingScale(area, width, height);
            centreX = area.x() + area.width() / 2.0;
            centreY = area.y() + area.height() / 2.0;
        } else {
            centreX = kept(centreX, world.x(), world.right(), width / scale);
            centreY = kept(centreY, world.y(), world.bottom(), height / scale);
        }
        return new Viewport(
                width / 2 - centreX * scale, height / 2 - centreY * scale, scale, width, height, deviceScale);
    }

    /** Returns the area to save so that {@link #fit} can restore this view. Empty means the whole world. */
    public Optional<Rect> shownArea(Viewport view) {
        // The size of the area that fit() would show at the current scale.
        int width = Math.max(1, (int) ((view.width() - 2 * MARGIN) / scale));
        int height = Math.max(1, (int) ((view.height() - 2 * MARGIN) / scale));
        int left = (int) Math.round(centreX - width / 2.0);
        int top = (int) Math.round(centreY - height / 2.0);
        return fitted ? fittedArea : Optional.of(new Rect(left, top, width, height));
    }

    public void fit(Optional<Rect> area) {
        fittedArea = area;
        fitted = true;
        listeners.forEach(Runnable::run);
    }

    public void closeUp(Point cell) {
        move(cell.x() + 0.5, cell.y() + 0.5, CLOSE_UP_SCALE);
    }

    public void pan(double dx, double dy) {
        move(centreX - dx / scale, centreY - dy / scale, scale);
    }

    /** Zooms by a factor, keeping the cell at canvas position (x, y) in place. */
    public void zoom(double factor, double x, double y, Viewport view, Rect world) {
        double minScale = fittingScale(world, view.width(), view.height()) / 2;
        double next = Math.max(minScale, Math.min(MAX_SCALE, scale * factor));
        double shrink = 1 / scale - 1 / next;
        move(centreX + (x - view.width() / 2) * shrink, centreY + (y - view.height() / 2) * shrink, next);
    }

    private void move(double x, double y, double newScale) {
        fitted = false;
        centreX = x;
        centreY = y;
        scale = newScale;
        listeners.forEach(Runnable::run);
    }

    /** Limits the centre of a view that is {@code span} cells long, so that no swipe can push the world out of it. */
    private static double kept(double centre, int first, int end, double span) {
        double slack = span / 8;
        double low = Math.min(first + span / 2, end - span / 2) - slack;
        double high = Math.max(first + span / 2, end - span / 2) + slack;
        return Math.max(low, Math.min(high, centre));
    }

    private static double fittingScale(Rect world, double width, double height) {
        double fit = Math.min(
                Math.max(1, width - 2 * MARGIN) / world.width(), Math.max(1, height - 2 * MARGIN) / world.height());
        return Math.min(MAX_SCALE, fit >= MIN_WHOLE_PIXEL_SCALE ? Math.floor(fit) : fit);
    }
}
