package sandlab.ui.look;

import javafx.animation.AnimationTimer;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import sandlab.ui.session.FrameRateMeter;

/** A canvas that fills its region and redraws at most once per JavaFX pulse, however often a redraw is requested. */
public abstract class CanvasView extends Region {
    private final Canvas canvas = new Canvas();
    private final AnimationTimer nextPulse;

    @SuppressWarnings("this-escape")
    protected CanvasView(FrameRateMeter meter) {
        canvas.setManaged(false);
        getChildren().add(canvas);
        nextPulse = new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                if (getScene() != null && canvas.getWidth() > 0 && canvas.getHeight() > 0) {
                    meter.time(CanvasView.this::redraw);
                }
            }
        };
    }

    protected abstract void draw(GraphicsContext graphics);

    public final void requestRedraw() {
        nextPulse.start();
    }

    @Override
    protected final void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        requestRedraw();
    }

    private void redraw() {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        // Clearing the whole canvas also discards drawing commands that a slow renderer still has queued.
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        graphics.setImageSmoothing(false);
        draw(graphics);
    }
}
