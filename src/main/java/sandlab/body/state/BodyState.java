package sandlab.body.state;

import java.util.Optional;
import sandlab.grid.Dice;
import sandlab.grid.Vec;

/**
 * The state of one body between two steps.
 *
 * @param spec the command that created the body
 * @param heat the units of heat in the whole body, which has one temperature
 * @param spin in radians per step
 * @param jumpStepsLeft how many more steps a player may still jump after touching the ground
 */
public record BodyState(
        BodyCommand.Drop spec,
        Pose pose,
        Vec velocity,
        double spin,
        SleepState sleep,
        int jumpStepsLeft,
        Optional<BodyCommand.Hold> hold,
        long heat) {

    public static BodyState of(BodyCommand.Drop plan) {
        Pose pose = Pose.of(plan.at(), plan.angle());
        return new BodyState(plan, pose, plan.velocity(), 0, SleepState.awakeAt(pose), 0, Optional.empty(), 0);
    }

    public BodyState withHeat(long units) {
        return new BodyState(spec, pose, velocity, spin, sleep, jumpStepsLeft, hold, units);
    }

    public Silhouette silhouette() {
        return new Silhouette(spec.actualOutline(), pose);
    }

    long hash(long start) {
        long hash = Dice.mix(Dice.mix(Dice.mix(start, sleep.steps()), sleep.surroundings()), jumpStepsLeft);
        hash = mix(hash, spec.density(), spec.outline().radius(), spec.outline().thickness(), spec.player() ? 1 : 0);
        hash = mix(mix(mix(hash, pose), sleep.anchor()), velocity.x(), velocity.y(), spin);
        long free = heat == 0 ? hash : Dice.mix(hash, heat);
        return hold.map(grip ->
                        mix(free, grip.at().x(), grip.at().y(), grip.angle().orElse(0), grip.speed()))
                .orElse(free);
    }

    private static long mix(long hash, Pose pose) {
        return mix(hash, pose.at().x(), pose.at().y(), pose.cos(), pose.sin());
    }

    public static long mix(long start, double... values) {
        long hash = start;
        for (double value : values) {
            hash = Dice.mix(hash, Double.doubleToLongBits(value));
        }
        return hash;
    }

    /** The number of cells that share the heat of a body. */
    public static long cellsIn(BodyCommand.Drop spec) {
        return Math.max(1, (long) (spec.actualOutline().area() + 0.5));
    }
}
