package sandlab.engine;

import java.util.List;
import java.util.function.IntConsumer;
import sandlab.engine.array.ArrayKernel;
import sandlab.engine.bitwise.BitPlanes;
import sandlab.engine.bitwise.BitwiseKernel;
import sandlab.engine.kernel.ChunkActivity;
import sandlab.engine.kernel.Kernel;
import sandlab.engine.kernel.MoveListener;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.rule.Automaton;

/** Holds a world's cells and moves them. Only one thread at a time may use it. */
public interface Engine extends AutoCloseable {
    /**
     * Starts an engine, which takes the cells for its own. It enters reactions and leavers in the ledger, and edits are
     * the caller's to enter.
     */
    static Engine start(CellArrays cells, Automaton automaton, Ledger ledger, EngineSettings settings) {
        if (!settings.mode().serves(automaton.rules().scheme())) {
            throw new IllegalArgumentException(
                    settings.mode() + " cannot compute " + automaton.rules().scheme());
        }
        var chunks = new ChunkLayout(cells.width(), cells.height(), settings.chunkSize(), settings.chunkSize());
        Kernel kernel = settings.mode() == Mode.BITWISE
                ? new BitwiseKernel(new BitPlanes(cells, automaton, ledger), automaton.rules(), ledger)
                : new ArrayKernel(cells, chunks, automaton);
        return new ChunkEngine(kernel, chunks, automaton, ledger, settings);
    }

    /** The cells, for reading. Change them through {@link #edit}, which wakes what it must. */
    CellStore cells();

    void edit(int x, int y, int cell);

    /** Lends the engine's threads to some jobs, of tens of microseconds each, and returns when all are done. */
    void runInParallel(int jobs, IntConsumer job);

    /** The phases between {@link Phase#EDIT} and {@link Phase#BODIES}, in order. */
    List<Phase> phases();

    void run(Phase phase, Dice dice, MoveListener listener);

    /** Whether the step under way has a cell on its list, as far as it knows yet. */
    boolean visits(int x, int y);

    /** Whether any cell changed in the last step, or would have with other coins. */
    boolean wasRestless();

    ChunkActivity activity();

    boolean hasUsedSecondThread();

    @Override
    void close();
}
