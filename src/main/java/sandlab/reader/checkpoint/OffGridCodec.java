package sandlab.reader.checkpoint;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntUnaryOperator;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.BodyState;
import sandlab.body.state.LooseGrain;
import sandlab.body.state.OffGrid;
import sandlab.body.state.Particle;
import sandlab.body.state.Pose;
import sandlab.body.state.SleepState;
import sandlab.grid.Vec;
import sandlab.json.Spelling;
import sandlab.scenario.Scenario;

/** Encodes bodies, particles and pressed keys exactly. A body's shape and density come from the scenario, by name. */
final class OffGridCodec {
    private static final double MAX_MAGNITUDE = 1e7;

    /** A size may be a formula, whose last digit can differ between models. */
    private static final double SIZE_TOLERANCE = 1e-9; // cells

    private OffGridCodec() {}

    static void write(OffGrid state, DataOutputStream out) throws IOException {
        out.writeInt(state.bodies().size());
        for (BodyState body : state.bodies()) {
            out.writeUTF(body.spec().name());
            write(
                    out,
                    body.spec().actualOutline().radius(),
                    body.spec().actualOutline().thickness());
            for (Pose pose : List.of(body.pose(), body.sleep().anchor())) {
                write(out, pose.at().x(), pose.at().y(), pose.cos(), pose.sin());
            }
            write(out, body.velocity().x(), body.velocity().y(), body.spin());
            out.writeInt(body.sleep().steps());
            out.writeLong(body.sleep().surroundings());
            out.writeInt(body.jumpStepsLeft());
            out.writeBoolean(body.hold().isPresent());
            for (BodyCommand.Hold hold : body.hold().stream().toList()) {
                write(out, hold.at().x(), hold.at().y(), hold.angle().orElseThrow(), hold.speed());
            }
        }
        out.writeInt(state.particles().size());
        for (Particle particle : state.particles()) {
            write(out, particle.at().x(), particle.at().y());
            write(out, particle.velocity().x(), particle.velocity().y());
            out.writeInt(particle.cell());
            out.writeBoolean(particle.waiting());
        }
        out.writeBoolean(state.keys().left());
        out.writeBoolean(state.keys().right());
        out.writeBoolean(state.keys().jump());
    }

    static OffGrid read(DataInputStream in, Scenario scenario, IntUnaryOperator translate)
            throws IOException, SnapshotCodec.Mismatch {
        Map<String, BodyCommand.Drop> plans = new HashMap<>();
        scenario.allBodies().forEach(plan -> plans.put(plan.name(), plan));
        List<BodyState> bodies = new ArrayList<>();
        for (int remaining = in.readInt(); remaining > 0; remaining--) {
            bodies.add(body(in, plans));
        }
        List<Particle> particles = new ArrayList<>();
        for (int remaining = in.readInt(); remaining > 0; remaining--) {
            var particle = new Particle(
                    vec(in), vec(in), new LooseGrain(translate.applyAsInt(in.readInt()), List.of()), in.readBoolean());
            if (!scenario.space().contains(particle.at().cell())) {
                throw new IOException("a particle lies outside the world");
            }
            particles.add(particle);
        }
        return new OffGrid(
                bodies, particles, new BodyCommand.Keys(in.readBoolean(), in.readBoolean(), in.readBoolean()));
    }

    private static BodyState body(DataInputStream in, Map<String, BodyCommand.Drop> plans)
            throws IOException, SnapshotCodec.Mismatch {
        String name = in.readUTF();
        BodyCommand.Drop plan = plans.remove(name);
        if (plan == null
                || Math.abs(number(in) - plan.actualOutline().radius()) > SIZE_TOLERANCE
                || Math.abs(number(in) - plan.actualOutline().thickness()) > SIZE_TOLERANCE) {
            throw new SnapshotCodec.Mismatch(
                    "the state holds the body " + Spelling.quote(name) + ", which has been changed or removed");
        }
        Pose pose = pose(in);
        Pose anchor = pose(in);
        Vec velocity = vec(in);
        double spin = number(in);
        var sleep = new SleepState(anchor, in.readInt(), in.readLong());
        int footing = in.readInt();
        Optional<BodyCommand.Hold> hold = in.readBoolean()
                ? Optional.of(new BodyCommand.Hold(name, vec(in), OptionalDouble.of(number(in)), number(in)))
                : Optional.empty();
        return new BodyState(plan, pose, velocity, spin, sleep, footing, hold, 0);
    }

    private static Pose pose(DataInputStream in) throws IOException {
        var pose = new Pose(vec(in), number(in), number(in));
        if (Math.abs(new Vec(pose.cos(), pose.sin()).length() - 1) > 1e-3) {
            throw new IOException("the cosine and sine do not belong to one angle");
        }
        return pose;
    }

    private static Vec vec(DataInputStream in) throws IOException {
        return new Vec(number(in), number(in));
    }

    private static double number(DataInputStream in) throws IOException {
        double number = in.readDouble();
        if (!Double.isFinite(number) || Math.abs(number) > MAX_MAGNITUDE) {
            throw new IOException("number out of range: " + number);
        }
        return number;
    }

    private static void write(DataOutputStream out, double... numbers) throws IOException {
        for (double number : numbers) {
            out.writeDouble(number);
        }
    }
}
