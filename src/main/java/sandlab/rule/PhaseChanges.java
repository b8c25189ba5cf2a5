package sandlab.rule;

import sandlab.grid.Topology;
import sandlab.grid.Point;
import sandlab.grid.Purpose;
import sandlab.material.Thermal;
import sandlab.material.Material;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.material.Kind;
/** Decides what a cell becomes when its change of phase is complete. */
public final class PhaseChanges {
    /** How far down a cell looks through its own material, to see whether it is part of a falling stream. */
    private static final int DEPTH = 8;

    private PhaseChanges() {}

    public static int productAt(Automaton automaton, CellStore cells, Point cell, Thermal.Change change, Dice dice) {
        if (dice.happens(Purpose.RESIDUE, change.share(), 0, cell.x(), cell.y())) {
            return change.leaves();
        }
        return change.inAir() != change.becomes() && isFalling(automaton, cells, cell) ? change.inAir() : change.becomes();
    }

    private static boolean isFalling(Automaton automaton, CellStore cells, Point cell) {
        Topology topology = cells.topology(automaton.edges());
        int own = cells.materialAt(cell.x(), cell.y());
        for (int down = 1; down <= DEPTH; down++) {
            int found = topology.materialAt(cells, cell.x(), cell.y() + down);
            if (found != own) {
                return found != Material.WALL && automaton.materials().get(found).kind() == Kind.GAS;
            }
        }
        return false;
    }
}
