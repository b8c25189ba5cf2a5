package sandlab.ui.world;

import javafx.collections.ObservableSet;
import sandlab.scenario.Overlay;
import sandlab.ui.look.Look;
import sandlab.ui.paint.GestureFactory;
import sandlab.ui.session.Session;

/** What all panes share: the camera, the overlays, the colours, and the tool in hand. */
record PaneContext(
        Session session, Camera camera, ObservableSet<Overlay> overlays, Look look, GestureFactory gestures) {}
