/**
 * The kernel of the bitwise mode: the code that stores the cells as bits, and computes 64 of them at a time. It gives
 * the same results as the other modes.
 *
 * <p>The idea is to keep a yes or no about 64 cells in one long. One operation then answers a question for all of them:
 *
 * <pre>
 *   grain here         0 1 1 0 1 ...
 *   cell below open    1 1 0 0 1 ...
 *   can fall (AND)     0 1 0 0 1 ...
 * </pre>
 *
 * Cell x is bit {@code x & 63}, so the leftmost cell is the lowest bit. Row numbers grow downwards.
 *
 * <h2>Terms for storing cells</h2>
 *
 * <ul>
 *   <li>A <em>strip</em> is 64 cells of one row. Strips that lie above each other form a <em>strip column</em>. The
 *       strip column that is being computed is called <em>own</em>, and those on its left and right <em>west</em> and
 *       <em>east</em>.
 *   <li>A <em>mask</em> holds a yes or no for each cell of a strip column. It is a {@code long[]} with one long for
 *       each row. "The cells of a mask" are those whose bit is 1.
 *   <li>A <em>span</em> is a range of rows in one strip column. An operation on masks works only in its span.
 *   <li>A <em>plane</em> holds one bit of every cell of the world. It has one mask for each strip column.
 *   <li>A <em>rank</em> is the small number by which the planes store a material.
 *   <li><em>Guards</em> are extra cells around the world, so that every real cell has neighbours to read. Beyond a
 *       wrapped edge they are <em>ghost cells</em>: copies of the cells at the opposite edge.
 * </ul>
 *
 * <h2>Terms for dividing the work</h2>
 *
 * <ul>
 *   <li>A <em>tile</em> is this mode's chunk. It is one strip wide and 256 rows high.
 *   <li>A cell is <em>restless</em> if it could change in this step, even if its coin says no. A step visits only
 *       the <em>awake</em> cells: those that were restless, or near a change.
 *   <li>A <em>stack</em> is a few awake tiles that lie above each other, and are computed as one span.
 *   <li>A <em>band</em> is two neighbouring strip columns. One thread computes all the stacks of a band.
 * </ul>
 *
 * <h2>Terms for movement</h2>
 *
 * <ul>
 *   <li>An <em>intent</em> is what a cell wants to do in this step. It can <em>fall</em> straight down,
 *       <em>slide</em> down a diagonal, or go sideways: a fluid <em>flows</em>, and a powder <em>rolls</em>. A gas
 *       <em>rises</em> in place of falling, and <em>climbs</em> in place of sliding.
 *   <li>A cell is <em>open</em> to a grain if the grain can move into it. The two then swap places.
 *   <li>An intent to move is a <em>claim</em> on the <em>target</em> cell. Cells that claim one target are
 *       <em>rivals</em>, and the one that gets it is the <em>winner</em>. To <em>commit</em> a move is to make it.
 *   <li>A <em>heading</em> is the side, left or right, to which a fluid remembers that it is flowing.
 * </ul>
 *
 * <h2>Terms for stages</h2>
 *
 * <ul>
 *   <li>A <em>stage</em> is a list of rules that the user has drawn as pictures. A <em>variant</em> is a rule in
 *       one orientation, such as mirrored.
 *   <li>An <em>anchor</em> is a cell at which a rule is tried. The places in the picture are counted from it.
 *   <li>A <em>proposal</em> is a variant that an anchor wants to apply. Each cell that the variant sets is one of
 *       its <em>writes</em>. Proposals that write the same cell are rivals.
 *   <li>In a <em>checkerboard stage</em>, the cells take turns by <em>colour</em>, like the black and white squares
 *       of a chessboard. One cell's turn is an <em>attempt</em>.
 * </ul>
 *
 * <h2>Reading order</h2>
 *
 * <p>Read {@link sandlab.rule.MovementRule} first. It is the rule for one cell, which this package computes for 64.
 *
 * <ol>
 *   <li>Storage: {@link sandlab.engine.bitwise.BitPlanes} stores the cells, and {@link sandlab.engine.bitwise.Span}
 *       has the operations on masks. {@link sandlab.engine.bitwise.MaterialRanks} and
 *       {@link sandlab.engine.bitwise.NumberSet} find the cells of some materials.
 *   <li>One step: {@link sandlab.engine.bitwise.BitwiseKernel} creates the parts, and
 *       {@link sandlab.engine.bitwise.BitwiseMovement} divides the movement among the threads.
 *   <li>Deciding: {@link sandlab.engine.bitwise.BitNeighbourhood} answers the questions of the movement rule, and
 *       {@link sandlab.engine.bitwise.BitDecider} is the rule itself. {@link sandlab.engine.bitwise.IntentPlanes} holds
 *       the result.
 *   <li>Moving: {@link sandlab.engine.bitwise.BitResolver} picks the winners, and
 *       {@link sandlab.engine.bitwise.BitCommitter} swaps them with their targets.
 *   <li>The other phases, in any order: {@link sandlab.engine.bitwise.BitReactor} for reactions,
 *       {@link sandlab.engine.bitwise.BitStage} for stages, and {@link sandlab.engine.bitwise.BitCheckerboard} for
 *       checkerboard stages.
 * </ol>
 */
@NullMarked
package sandlab.engine.bitwise;

import org.jspecify.annotations.NullMarked;
