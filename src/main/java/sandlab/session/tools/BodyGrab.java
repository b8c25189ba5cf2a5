package sandlab.session.tools;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import sandlab.body.physics.Physics;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.BodyState;
import sandlab.body.state.Pose;
import sandlab.body.state.Silhouette;
import sandlab.grid.Shape;
import sandlab.grid.Vec;
import sandlab.math.PortableMath;
import sandlab.scenario.EditAction;

/** Drags a body with the hand tool. The body keeps its velocity when it is released, so it can be thrown. */
final class BodyGrab implements Gesture {
    private final ToolHost host;

    private final BodyState body;
    private final Vec offset;
    private Vec target;
    private double angle;
    private boolean holding;

    BodyGrab(ToolHost host, BodyState body, Vec position) {
        this.host = host;

        this.body = body;
        target = body.pose().at();
        offset = target.minus(position);
        angle = body.pose().degrees();
    }

    @Override
    public void dragTo(Vec position) {
        target = position.plus(offset);
        hold();
    }

    @Override
    public void turn(double degrees) {
        angle += degrees;
        hold();
    }

    @Override
    public void end() {
        if (holding) {
            var release = new BodyCommand.Release(body.spec().name());
            host.add(new EditAction.OnBodies(release));
        }
    }

    @Override
    public Optional<Shape> preview() {
        return Optional.of(new Silhouette(body.spec().actualOutline(), Pose.of(target, angle)));
    }

    private void hold() {
        if (!host.isPlaying()) {
            host.tell("A body moves only when the run advances: press Space or → as you hold it");
        }
        var at = new Vec(rounded(target.x()), rounded(target.y()));
        var command =
                new BodyCommand.Hold(body.spec().name(), at, OptionalDouble.of(rounded(angle)), Physics.MAX_SPEED);
        Consumer<EditAction> log = holding ? host::add : host::begin;
        log.accept(new EditAction.OnBodies(command));
        holding = true;
    }

    /** Rounds to one decimal place, which keeps a saved game short and readable. */
    private static double rounded(double value) {
        return PortableMath.round(value * 10) / 10.0;
    }
}
