package sandlab.engine.kernel;

import sandlab.grid.BoundingBox;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.Topology;
import sandlab.rule.Automaton;
import sandlab.rule.ReactionRule;

/** The part of an engine that differs between modes: how it stores cells, finds reactions and moves cells. */
public interface Kernel {
    @FunctionalInterface
    interface Factory {
        /** The kernel may keep {@code cells} and change them. {@code chunks} has the chunk size that the user chose. */
        Kernel create(CellArrays cells, Automaton automaton, Ledger ledger, ChunkLayout chunks);
    }

    /** Finds the reactions in a chunk, and counts its lifetimes down. Each thread has its own scanner. */
    interface ReactionScanner {
        /** If {@code changesCells} is false, it only marks the cells that must stay awake, and changes no cell. */
        void scan(ReactionRule rule, Chunk chunk, Dice dice, ProposalList proposals, boolean changesCells);
    }

    CellStore cells();

    /** How the kernel divides the world: into the user's chunks, or into its own tiles. */
    ChunkLayout layout();

    /** The smallest number of cells for which it is worth using one more thread. */
    int minCellsPerThread();

    /** Copies the materials of the real cells to the {@link Topology ghost cells} in an area. */
    void updateGhostCells(BoundingBox area, int margin);

    ReactionScanner newReactionScanner();

    Movement newMovement(ChunkMap chunks, Workers workers);
}
