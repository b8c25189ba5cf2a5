package sandlab.ui.world;

import javafx.collections.ObservableSet;
import sandlab.scenario.Overlay;
import sandlab.ui.look.Look;
import sandlab.ui.paint.GestureFactory;
import sandlab.ui.session.Session;

/** The objects that all panes share: the session, the camera, the overlays, the colours and the tools. */
record PaneContext(
        Session session, Camera camera, ObservableSet<Overlay> overlays, Look look, GestureFactory gestures) {}
