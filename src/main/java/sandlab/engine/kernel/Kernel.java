package sandlab.engine.kernel;

import java.util.List;
import java.util.Optional;
import sandlab.grid.BoundingBox;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.Topology;
import sandlab.grid.ValueGrid;
import sandlab.rule.Automaton;
import sandlab.rule.ReactionRule;
import sandlab.rule.stage.StageEvaluator;

/** The part of an engine that differs between modes: how it stores cells, finds reactions, runs stages and moves cells. */
public interface Kernel {
    @FunctionalInterface
    interface Factory {
        /**
         * Creates a kernel.
         *
         * @param cells the first cells. The kernel may keep and change them if they are {@link CellArrays}. Otherwise it copies their filled areas
         * @param chunks the size of the world, with the chunk size that the user chose
         * @param margin how far any cell can look
         */
        Kernel create(CellStore cells, Automaton automaton, Ledger ledger, ChunkLayout chunks, int margin);
    }

    /** Finds the reactions in a chunk, and counts its lifetimes down. Each thread has its own scanner. */
    interface ReactionScanner {
        /** If {@code changesCells} is false, it only marks the cells that must stay awake, and changes no cell. */
        void scan(ReactionRule rule, Chunk chunk, Dice dice, ProposalList proposals, boolean changesCells);
    }

    /** Runs one of the user's stages on the awake chunks. */
    interface StageRunner {
        /** Adds the chunk's cells at which a rule matches to {@link Chunk#restless}. It changes no cell. */
        void markRestlessCells(Chunk chunk);

        /**
         * Changes the cells, and fills {@link Chunk#restless} and {@link Chunk#changed}. It updates the ledger,
         * and adds to {@code firings} how often each rule was applied.
         */
        void run(List<Chunk> awake, Dice dice, long[] firings);
    }

    CellStore cells();

    /** Gives the cells their values. It must be called before any other part of the engine is made. */
    void setValues(ValueGrid values);

    /** How the kernel divides the world: into the user's chunks, or into its own tiles. */
    ChunkLayout layout();

    /** The smallest number of cells for which it is worth using one more thread. */
    int minCellsPerThread();

    /** Copies the materials of the real cells to the {@link Topology ghost cells} in an area. */
    void updateGhostCells(BoundingBox area, int margin);

    ReactionScanner newReactionScanner();

    StageRunner newStageRunner(StageEvaluator evaluator, Workers workers, MoveReports reports);

    /** Returns a runner for one colour of a checkerboard stage, if the kernel has a quicker way than one attempt after another. */
    default Optional<StageRunner> newCheckerboardRunner(StageEvaluator evaluator, int colour, Workers workers) {
        return Optional.empty();
    }

    Movement newMovement(ChunkMap chunks, Workers workers, MoveReports reports);
}
