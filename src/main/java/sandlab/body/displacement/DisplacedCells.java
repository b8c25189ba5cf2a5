package sandlab.body.displacement;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sandlab.body.displacement.Placement.Grain;
import sandlab.body.displacement.Placement.Group;
import sandlab.body.physics.GridAccess;
import sandlab.body.state.LooseGrain;
import sandlab.body.state.Particle;
import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.grid.Purpose;
import sandlab.grid.Vec;
import sandlab.material.Kind;

/** Holds the cells that a body has pushed off the grid, until each is put back or becomes a particle. */
final class DisplacedCells {
    /** A body faster than this, in cells per step, throws the cells that it displaces as particles. */
    static final double SPLASH_SPEED = 0.7;

    private static final double MAX_THROW_SPEED = 2.5; // cells per step

    record Displaced(Point from, LooseGrain content) {}

    private final GridAccess grid;
    private final SweptCells sweptCells;
    private final Particles particles;
    private final Map<Point, List<Displaced>> byPlace = new LinkedHashMap<>();

    DisplacedCells(GridAccess grid, SweptCells sweptCells, Particles particles) {
        this.grid = grid;
        this.sweptCells = sweptCells;
        this.particles = particles;
    }

    void add(Point from, LooseGrain content) {
        byPlace.computeIfAbsent(from, place -> new ArrayList<>(1)).add(new Displaced(from, content));
    }

    /** Hands every cell over in groups. The body is at {@code centre}, and moved by {@code motion} in this step. */
    List<Group> takeGroups(Vec centre, Vec motion, Dice dice) {
        List<Group> groups = new ArrayList<>();
        while (!byPlace.isEmpty()) {
            Map<Integer, List<Grain>> byMaterial = new LinkedHashMap<>();
            for (Displaced displaced : takeCluster()) {
                LooseGrain content = displaced.content;
                byMaterial
                        .computeIfAbsent(content.material(), any -> new ArrayList<>())
                        .add(new Grain(
                                displaced.from, content, place -> place(displaced, place, centre, motion, dice)));
            }
            byMaterial.values().forEach(grains -> groups.add(new Group(grains, motion.length() <= SPLASH_SPEED)));
        }
        return groups;
    }

    /** Removes one group of touching cells, which share a search. Cells inside and outside a cup must not share. */
    private List<Displaced> takeCluster() {
        List<Displaced> cluster =
                new ArrayList<>(byPlace.remove(byPlace.keySet().iterator().next()));
        for (int i = 0; i < cluster.size(); i++) {
            Point from = cluster.get(i).from;
            for (int y = from.y() - 1; y <= from.y() + 1; y++) {
                for (int x = from.x() - 1; x <= from.x() + 1; x++) {
                    var neighbour = new Point(x, y);
                    if (byPlace.containsKey(neighbour) && (isPassable(x, from.y()) || isPassable(from.x(), y))) {
                        cluster.addAll(byPlace.remove(neighbour));
                    }
                }
            }
        }
        return cluster;
    }

    private boolean isPassable(int x, int y) {
        return sweptCells.isSwept(x, y) || (grid.materialAt(x, y).kind() != Kind.SOLID && !sweptCells.isVacated(x, y));
    }

    /** Puts a cell down or throws it. Gas is never thrown, nor is liquid that fills the space behind a body. */
    private void place(Displaced displaced, Point place, Vec centre, Vec motion, Dice dice) {
        LooseGrain content = displaced.content;
        grid.reportMove(displaced.from, place, content);
        Kind kind = grid.materialOf(content).kind();
        double speed = motion.length();
        if (speed <= SPLASH_SPEED
                || kind == Kind.GAS
                || (kind == Kind.LIQUID && sweptCells.isVacated(place.x(), place.y()))) {
            grid.land(place.x(), place.y(), content);
            return;
        }
        Vec at = Vec.centreOf(place.x(), place.y());
        long roll = dice.roll(Purpose.SPLASH, particles.all().size(), place.x(), place.y());
        // Multiplying two random fractions makes most particles land nearby, and a few fly far.
        double throwSpeed = Math.min(MAX_THROW_SPEED, speed) * (0.3 + 0.6 * toFraction(roll) * toFraction(roll >> 16));
        var away = new Vec(Math.signum(at.x() - centre.x()) * (0.1 + 0.5 * toFraction(roll >> 32)), -1);
        particles.add(new Particle(at, away.times(throwSpeed).plus(new Vec(0.4 * motion.x(), 0)), content, false));
    }

    private static double toFraction(long bits) {
        return (bits & 0xffff) / 65_536.0;
    }
}
