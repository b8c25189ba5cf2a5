package sandlab.body.state;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Cells;
import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.grid.Vec;
import sandlab.material.CellValue;
import sandlab.material.Materials;

/** The part of a world's state that is not stored in its cells: bodies, particles and the player's keys. */
public record OffGrid(List<BodyState> bodies, List<Particle> particles, BodyCommand.Keys keys) {
    public static final OffGrid NOTHING = new OffGrid(List.of(), List.of(), BodyCommand.Keys.NONE);

    /** Returns the topmost body that covers a cell. */
    public Optional<BodyState> bodyAt(Point cell) {
        return bodies.stream().filter(body -> body.silhouette().contains(cell)).reduce((below, above) -> above);
    }

    public boolean hasPlayer() {
        return bodies.stream().anyMatch(body -> body.spec().player());
    }

    /** Returns a copy with the dropped body added, for use as a preview. */
    public OffGrid with(BodyCommand.Drop drop) {
        return new OffGrid(
                Stream.concat(bodies.stream(), Stream.of(BodyState.of(drop))).toList(), particles, keys);
    }

    public OffGrid withoutBodiesAt(Point cell) {
        Stream<BodyState> kept =
                bodies.stream().filter(body -> !body.silhouette().contains(cell));
        return new OffGrid(kept.toList(), particles, keys);
    }

    /** Counts the cells of each material, including the particles. The result is indexed by material id. */
    public long[] census(CellStore cells, Materials materials) {
        long[] counts = Cells.census(cells, materials);
        particles.forEach(particle -> counts[Cell.material(particle.cell())]++);
        return counts;
    }

    /** Adds up the units of heat in the cells, the particles and the bodies. */
    public long heatWith(CellStore cells) {
        long sum = bodies.stream().mapToLong(BodyState::heat).sum();
        for (CellValue value : cells.values().all()) {
            if (value.isTemperature()) {
                for (float heat : cells.values().array(value)) {
                    sum += (long) heat;
                }
                sum += particles.stream()
                        .mapToLong(particle -> (long)
                                particle.grain().stored(value, cells.values().all()))
                        .sum();
            }
        }
        return sum;
    }

    /** Mixes this state into the hash {@code start}. An empty state leaves the hash unchanged. */
    public long hash(long start, Materials materials) {
        long hash = keys.equals(BodyCommand.Keys.NONE)
                ? start
                : Dice.mix(start, (keys.left() ? 1 : 0) + (keys.right() ? 2 : 0) + (keys.jump() ? 4 : 0));
        for (BodyState body : bodies) {
            hash = body.hash(hash);
        }
        for (Particle particle : particles) {
            int material = Cell.material(particle.cell());
            hash = Dice.mix(Dice.mix(hash, materials.get(material).nameHash()), particle.cell() - material);
            Vec at = particle.at();
            Vec velocity = particle.velocity();
            hash = BodyState.mix(hash, at.x(), at.y(), velocity.x(), velocity.y(), particle.waiting() ? 1 : 0);
            for (float number : particle.grain().values()) {
                hash = BodyState.mix(hash, number);
            }
        }
        return hash;
    }
}
