package sandlab.drawing;

import java.util.Optional;
import sandlab.body.state.BodyState;
import sandlab.body.state.Collider;
import sandlab.body.state.Outline;
import sandlab.body.state.Particle;
import sandlab.body.state.Pose;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Vec;
import sandlab.material.Materials;
import sandlab.palette.Incandescence;
import sandlab.palette.ValueColors;
import sandlab.sim.Flash;
import sandlab.workspace.PaneFrame;

/** Draws bodies, particles and the flashes of blasts, and the overlays that show how they interact with the grid. */
final class BodyLayers {
    private static final double VELOCITY_LINE_STEPS = 4;

    private static final int MAX_FLASHES = 40;

    private BodyLayers() {}

    static void draw(WorldPen pen, PaneFrame pane, Materials colored, Optional<ValueColors> shown) {
        pane.offGrid()
                .bodies()
                .forEach(body -> body(
                        pen,
                        body,
                        Rgba.of(Incandescence.colorOf(body, pane.scenario().automaton(), shown))));
        for (Particle particle : pane.offGrid().particles()) {
            int usual = colored.get(particle.grain().material()).color();
            pen.dot(
                    particle.at(),
                    Rgba.of(shown.map(colors -> colors.colorOf(
                                    particle.grain(),
                                    usual,
                                    pane.cells().values().all()))
                            .orElse(usual)));
        }
        pane.flashes().stream()
                .skip(Math.max(0, pane.flashes().size() - MAX_FLASHES))
                .forEach(flash -> flash(pen, flash, pane.step()));
    }

    /** A flash is a few circles of light, which grow and fade. */
    private static void flash(WorldPen pen, Flash flash, int step) {
        double age = Math.min(1, (step - 1.0 - flash.step()) / Flash.STEPS);
        Point at = flash.blast().at();
        for (int ring = 4; ring >= 1; ring--) {
            Rgba color = Rgba.WHITE.mixedWith(Inks.FLASH, ring / 4.0).faded((0.6 - 0.1 * ring) * (1 - age));
            pen.light(Vec.centreOf(at.x(), at.y()), flash.blast().radius() * (0.7 + 0.5 * age) * ring / 4, color);
        }
    }

    static void covered(WorldPen pen, PaneFrame pane) {
        Rect visible = pen.visibleCells();
        int bodyMaterial = pane.scenario().materials().bodyMaterial().id();
        for (BodyState body : pane.offGrid().bodies()) {
            body.silhouette().cellsIn(visible).forEach((x, y) -> {
                if (pane.cells().materialAt(x, y) == bodyMaterial) {
                    pen.fill(new Rect(x, y, 1, 1), Inks.COVERED);
                }
            });
        }
    }

    static void colliders(WorldPen pen, PaneFrame pane) {
        for (Collider collider : pane.colliders()) {
            pen.setStroke(collider.packed() ? Inks.PACKED : Inks.SOLID, 2);
            pen.line(collider.from(), collider.to());
        }
    }

    static void velocities(WorldPen pen, PaneFrame pane) {
        pen.setStroke(Inks.VELOCITY, 1);
        for (Particle particle : pane.offGrid().particles()) {
            Vec ahead = particle.at().plus(particle.velocity().times(VELOCITY_LINE_STEPS));
            pen.line(particle.at(), ahead);
            pen.ring(particle.at().x(), particle.at().y(), 0.7);
        }
    }

    private static void body(WorldPen pen, BodyState body, Rgba color) {
        Pose pose = body.pose();
        Outline form = body.spec().actualOutline();

        pen.setStroke(color.darker(), Math.max(1, Math.min(2, pen.zoom() / 2)));
        if (form instanceof Outline.Disc disc) {
            pen.disc(pose.at(), disc.radius(), color);
            // A line from the centre to the rim makes the rotation visible.
            Vec rim = pose.toWorld(new Vec(disc.radius(), 0));
            pen.line(pose.at(), rim);
        } else {
            pen.polygon(body.silhouette().corners(), color);
        }
        if (body.spec().player()) {
            double eyeOffset = Math.max(-1, Math.min(1, 2 * body.velocity().x())) * form.thickness() / 5;

            pen.setStroke(Rgba.WHITE, 1);
            for (int side : new int[] {-1, 1}) {
                var eye = new Vec(eyeOffset + side * form.thickness() / 4, -0.45 * form.radius());
                pen.disc(pose.toWorld(eye), form.thickness() / 7, Rgba.BLACK);
            }
        }
    }
}
