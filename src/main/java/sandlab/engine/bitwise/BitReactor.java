package sandlab.engine.bitwise;

import java.util.Arrays;
import sandlab.grid.Box;
import sandlab.grid.Dice;
import sandlab.grid.Strips;
import sandlab.material.Material;
import sandlab.material.Reaction;
import sandlab.rule.reaction.Proposals;
import sandlab.rule.reaction.ReactionRule;
import static sandlab.engine.bitwise.BitPlanes.left;
import static sandlab.engine.bitwise.BitPlanes.right;
import static sandlab.engine.bitwise.Window.FIRST;
import static sandlab.engine.bitwise.Window.PITCH;

/**
 * Runs timers down, 64 at a time, and finds the cells that meet something or whose time is over. Only those are put to
 * {@link ReactionRule}, one by one. Each thread has a reactor of its own.
 */
public final class BitReactor {
    private final BitPlanes cells;
    private final Window window;
    private final long[] met = Window.newMask();

    // By row of the span.
    private final long[] candidates = new long[Window.MAX_ROWS];
    private final long[] running = new long[Window.MAX_ROWS];
    private final long[] borrow = new long[Window.MAX_ROWS];

    private Ranks ranks;
    private int[][] setsById = {};

    public BitReactor(BitPlanes cells) {
        this.cells = cells;
        window = new Window(cells);
        ranks = cells.ranks();
    }

    /** Examines some rows of the column that starts at x, and grows the box round the cells that must stay awake. */
    public void examine(ReactionRule rule, int x, int top, int rows, Dice dice, Proposals proposals, Box restless) {
        Arrays.fill(candidates, 0, rows, 0);
        if (rule.hasTimers()) {
            findTimers(cells.index(x, top), rows);
        }
        window.load(x, top, rows);
        for (int i = 0; i < rule.possible().size(); i++) {
            findMeetings(rule.possible().get(i), rows);
        }
        long inWorld = Strips.span(x, 0, cells.width());
        for (int row = 0; row < rows; row++) {
            for (long rest = candidates[row] & inWorld; rest != 0; rest &= rest - 1) {
                int cellX = x + Strips.first(rest);
                if (rule.examine(cells, cellX, top + row, dice, proposals)) {
                    restless.include(cellX, top + row);
                }
            }
        }
    }

    /** Grows the box round the cells that have a timer, and with {@code timePasses} takes one from those above one. */
    public void tick(int x, int top, int rows, Box timed, boolean timePasses) {
        int first = cells.index(x, top);
        findTimers(first, rows);
        long[][] planes = cells.planes();
        for (int row = 0; row < rows; row++) {
            borrow[row] = timePasses ? running[row] : 0;
            running[row] |= planes[cells.firstLifetimePlane()][first + row];
        }
        timed.includeStrips(x, top, running, rows);
        for (int plane = cells.firstLifetimePlane(); plane < planes.length; plane++) {
            long[] bits = planes[plane];
            for (int row = 0; row < rows; row++) {
                bits[first + row] ^= borrow[row];
                borrow[row] &= bits[first + row];
            }
        }
    }

    /** A lifetime above one is running. One of exactly one is over, and makes its cell a candidate. */
    private void findTimers(int first, int rows) {
        long[][] planes = cells.planes();
        Arrays.fill(running, 0, rows, 0);
        for (int plane = cells.firstLifetimePlane() + 1; plane < planes.length; plane++) {
            long[] bits = planes[plane];
            for (int row = 0; row < rows; row++) {
                running[row] |= bits[first + row];
            }
        }
        long[] ones = planes[cells.firstLifetimePlane()];
        for (int row = 0; row < rows; row++) {
            candidates[row] = ones[first + row] & ~running[row];
        }
    }

    private void findMeetings(Reaction reaction, int rows) {
        long[] itself = window.selectOwn(setOf(reaction.cell()));
        boolean touching = reaction.where() == Reaction.Where.TOUCHING;
        window.selectAround(setOf(reaction.meets()), met);
        for (int row = 0; row < rows; row++) {
            int at = FIRST + row;
            long meets = touching ? met[at + 1] | met[at - 1] | left(met, at, PITCH) | right(met, at, PITCH) : met[at + 1];
            candidates[row] |= itself[at] & meets;
        }
    }

    private int[] setOf(int id) {
        if (setsById.length == 0 || !ranks.equals(cells.ranks())) {
            ranks = cells.ranks();
            setsById = new int[Material.WALL][];
            ranks.materials().forEach(material -> setsById[material.id()] = ranks.thresholds(material::equals));
        }
        return setsById[id];
    }
}
