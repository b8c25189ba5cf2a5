/**
 * Makes liquids find their level, as water does in the two arms of a U-tube. The movement rule cannot do that, because
 * it sees only the neighbours of a cell. So this package finds whole pools, and carries cells from their high places to
 * their low places.
 *
 * <pre>
 *   # w # . #          # . # . #       w  water
 *   # w # . #          # w # w #       #  stone
 *   # w # w #    →     # w # w #       .  empty
 *   # w w w #          # w w w #
 *   # # # # #          # # # # #
 * </pre>
 *
 * <p>A <em>fluid</em> is a liquid or a gas. A gas is levelled upside down, so the comments speak as if every fluid were
 * a liquid. Row numbers grow downwards.
 *
 * <h2>Terms for finding pools</h2>
 *
 * <ul>
 *   <li>A cell is <em>open</em> to a fluid if the fluid can move into it, such as an empty cell. A cell is
 *       <em>firm</em> if it is not open and never falls, such as stone.
 *   <li>A <em>strip</em> is 64 cells of one row, with one bit for each in a long. Strips that lie above each other
 *       form a <em>strip column</em>.
 *   <li>A cell of fluid is <em>grounded</em> if it rests on something firm, directly or through other cells. A
 *       falling drop is not grounded.
 *   <li>A <em>stretch</em> is an unbroken line of a fluid's cells in one row.
 *   <li>A <em>pool</em> is a set of grounded cells of one fluid that are connected by their sides. A <em>blob</em>
 *       is such a set of any cells of the fluid, grounded or not.
 *   <li>A wrapped world is <em>unrolled</em>: it is shown twice, so that a pool that lies across the edge is whole.
 * </ul>
 *
 * <h2>Terms for moving cells</h2>
 *
 * <ul>
 *   <li>A <em>top</em> is a cell of a pool with an open cell above it. An <em>outlet</em> is an open cell above or
 *       beside a pool. Together they form the pool's <em>rim</em>.
 *   <li>The <em>level</em> of a top or an outlet is its row, corrected for the weight that lies on it. An outlet's
 *       <em>head</em> is the number of rows by which its level lies below that of the highest top.
 *   <li>A <em>route</em> is the way from a pool, up through the lighter things that lie on it, to an empty cell.
 *       Each material on the way is a <em>layer</em>.
 *   <li>A <em>boundary</em> is the part of a rim that lies under one blob of a lighter fluid. That fluid is the
 *       boundary's <em>medium</em>.
 *   <li>A <em>group</em> is a set of tops and outlets between which fluid can move: a pool's rim, or a boundary.
 *   <li>A <em>transfer</em> moves one cell from a top to an outlet, and moves the cells that must make room for it.
 * </ul>
 *
 * <h2>Reading order</h2>
 *
 * <ol>
 *   <li>{@link sandlab.engine.levelling.Levelling} is the phase, and calls all the rest.
 *   <li>{@link sandlab.engine.levelling.FluidMap} shows the world as one fluid sees it.
 *       {@link sandlab.engine.levelling.Pools} finds the pools in it, and keeps them as
 *       {@link sandlab.engine.levelling.Stretches}.
 *   <li>{@link sandlab.engine.levelling.Rims} finds the tops and outlets, {@link sandlab.engine.levelling.Pressure}
 *       pairs them, and {@link sandlab.engine.levelling.Transfers} moves the cells.
 *   <li>{@link sandlab.engine.levelling.Route} and {@link sandlab.engine.levelling.Blobs} are needed when something
 *       lighter lies on a pool.
 *   <li>{@link sandlab.engine.levelling.RunOff} and {@link sandlab.engine.levelling.Squeezing} handle two special
 *       cases: a thin sheet of liquid on a ledge, and liquid under something heavier.
 * </ol>
 */
@NullMarked
package sandlab.engine.levelling;

import org.jspecify.annotations.NullMarked;
