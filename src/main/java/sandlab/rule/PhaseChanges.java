package sandlab.rule;

import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.grid.Purpose;
import sandlab.grid.Topology;
import sandlab.material.Material;
import sandlab.material.Thermal;

/** Decides what a cell becomes when its change of phase is complete. */
public final class PhaseChanges {
    /** How far down a cell looks through its own material and its rubble, to see whether it is part of a falling stream. */
    private static final int DEPTH = 64;

    private PhaseChanges() {}

    public static int productAt(Automaton automaton, CellStore cells, Point cell, Thermal.Change change, Dice dice) {
        if (dice.happens(Purpose.RESIDUE, change.share(), 0, cell.x(), cell.y())) {
            return change.leaves();
        }
        return change.inAir() != change.becomes() && isFalling(automaton, cells, cell, change.inAir())
                ? change.inAir()
                : change.becomes();
    }

    /** A cell counts as falling if it lies on a lighter fluid. */
    private static boolean isFalling(Automaton automaton, CellStore cells, Point cell, int rubble) {
        Topology topology = cells.topology(automaton.edges());
        int own = cells.materialAt(cell.x(), cell.y());
        for (int down = 1; down <= DEPTH; down++) {
            int found = topology.materialAt(cells, cell.x(), cell.y() + down);
            if (found != own && found != rubble) {
                return found != Material.WALL
                        && sinksIn(
                                automaton.materials().get(own),
                                automaton.materials().get(found));
            }
        }
        return false;
    }

    private static boolean sinksIn(Material own, Material below) {
        return below.kind().isFluid() && below.density() < own.density();
    }
}
