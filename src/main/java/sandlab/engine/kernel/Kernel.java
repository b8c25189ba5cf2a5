package sandlab.engine.kernel;

import sandlab.grid.CellStore;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Dice;
import sandlab.rule.ReactionRule;

/** What a mode brings to an engine: its way to store cells, and to examine and move those of one chunk. */
public interface Kernel {
    /** Looks for reactions and runs timers down. Each thread has one of its own. */
    interface ReactionScanner {
        /** With {@code timePasses} false it only marks the cells that must be awake. */
        void scan(ReactionRule rule, Chunk chunk, Dice dice, ProposalList proposals, boolean timePasses);
    }

    CellStore cells();

    /** The pieces in which this kernel works, sleeps and is shared among threads. */
    ChunkLayout layout();

    /** Waking a thread takes about as long as visiting so many cells. */
    int minCellsPerThread();

    ReactionScanner newReactionScanner();

    MovePhases newMovement(ChunkMap chunks, Workers workers);
}
