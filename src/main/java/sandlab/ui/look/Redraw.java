package sandlab.ui.look;

import javafx.animation.AnimationTimer;
import javafx.scene.layout.Region;
import sandlab.ui.session.FrameRateMeter;

/** Redraws a view at most once per JavaFX pulse, however often that is requested, and only while it is in a window. */
public final class Redraw extends AnimationTimer {
    private final Region view;
    private final FrameRateMeter meter;
    private final Runnable draw;

    public Redraw(Region view, FrameRateMeter meter, Runnable draw) {
        this.view = view;
        this.meter = meter;
        this.draw = draw;
        view.layoutBoundsProperty().addListener((property, was, is) -> request());
        view.sceneProperty().addListener((property, was, is) -> request());
    }

    public void request() {
        start();
    }

    @Override
    public void handle(long now) {
        stop();
        if (view.getScene() != null && view.getWidth() >= 1 && view.getHeight() >= 1) {
            meter.time(draw);
        }
    }
}
