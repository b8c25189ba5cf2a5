package sandlab.sim;

import java.util.function.Function;
import sandlab.engine.PhaseTask;
import sandlab.grid.CellStore;

/**
 * One part of a step. A simulation can stop after any phase. {@link Pipeline#STANDARD} lists the phases in order.
 *
 * <p>A phase whose reach is above 0 works only on the awake cells. It gives the same result in every mode if it follows
 * two rules. First, it keeps awake each cell that it could change. Second, it reads only that cell, and the materials
 * and headings within its reach.
 *
 * @param name how a lesson's note names the phase
 * @param title how the window and the explanations name it
 * @param reach how far from an awake cell it reads or writes. 0 if it does not use the awake cells, as with levelling
 * @param task creates the phase's work for one run
 */
public record Phase(String name, String title, int reach, Function<Simulation, PhaseTask> task) {
    public Phase {
        if (reach < 0 || reach > CellStore.MAX_REACH) {
            throw new IllegalArgumentException("a reach is from 0 to " + CellStore.MAX_REACH + ", not " + reach);
        }
    }
}
