package sandlab.engine.levelling;

import java.util.Arrays;
import sandlab.grid.LongList;
import sandlab.grid.Strips;

/**
 * Finds the pools of one fluid. A <em>pool</em> is a set of grounded cells that are connected by their sides.
 *
 * <pre>
 *   . . f . .      f  is falling, because there is an open cell below it
 *   . . . . .
 *   # g g g #      g  is grounded. These six cells are one pool
 *   # g g g #
 *   # # # # #      #  is firm
 * </pre>
 *
 * <p>A cell is <em>supported</em> if there is no open cell between it and a firm cell, a grounded cell or a bottom wall
 * below it. A cell of fluid is <em>grounded</em> if it is supported, or if a supported cell of the fluid lies right
 * beside it.
 *
 * <p>The search goes from the bottom row up, and looks only one row ahead. So a change cannot alter what the search
 * finds further down. The search saves its state at a <em>resume row</em> a little below the lowest change, and the
 * next search starts there. The still water deep in a lake then costs almost nothing.
 */
final class Pools {
    /** The resume row is this many rows below the lowest change, so that it is still valid if the next change is a little lower. */
    private static final int SPARE_ROWS = 4;

    private static final int NO_RESUME_ROW = -2;

    final Stretches stretches = new Stretches();

    private final FluidMap map;

    /**
     * The cells of a strip that count as firm, whatever they hold: all in a search for blobs, and none in a search for
     * pools.
     */
    private final long alwaysFirm;

    /** For each strip column, the cells of the last searched row that support the cells above them. */
    private final long[] supported;

    /**
     * The <em>top strips</em>: the strips that have tops, in the order of the stretches. Each has four longs: the
     * {@link Place} of its first cell, its tops, its {@linkplain Stretches#addEnds ends of stretches}, and the number
     * of ends before it.
     */
    private final LongList tops = new LongList();

    // The first and last strip columns that the search still visits. It drops a column at either side when it has
    // passed that column's highest fluid.
    private int first;
    private int last;

    // The row at which the next search can start, and what the search knew when it came there.
    private int resumeRow = NO_RESUME_ROW;
    private final long[] savedSupported;
    private int savedTops;
    private int savedFirst;
    private int savedLast;

    /** The lowest row that has changed since the last search. */
    private int lowestChange = -1;
    /** How many stretches at the start of the list are known to have no top and no outlet. */
    private int sealedStretches;

    /**
     * Creates a search for the pools of a map. If {@code onlyGrounded} is false, every cell of the fluid counts as
     * grounded, so the search finds the {@link Blobs}.
     */
    Pools(FluidMap map, boolean onlyGrounded) {
        this.map = map;
        alwaysFirm = onlyGrounded ? 0 : -1L;
        supported = new long[Strips.count(map.width) + 1];
        savedSupported = supported.clone();
        map.reportLowestChangeTo(row -> lowestChange = Math.max(lowestChange, row));
    }

    /** Finds the pools in the map as it is now, and leaves them in {@link #stretches}. */
    void find() {
        int y = canUseResumeRow() ? startAtResumeRow() : startAtBottom();
        int nextResumeRow = lowestChange + SPARE_ROWS;
        boolean movesResumeRow = nextResumeRow < y;
        lowestChange = -1;
        while (y >= map.topRow()) {
            if (movesResumeRow && y <= nextResumeRow) {
                movesResumeRow = false;
                leaveResumeRow(nextResumeRow);
            }
            while (map.topRow(first) > y) {
                first++;
            }
            while (map.topRow(last) > y) {
                last--;
            }
            y = addRow(y) ? y - 1 : nextFirmRow(y - 1);
        }
        stretches.join();
    }

    /**
     * Returns how many stretches at the start of the list are known to have no top and no outlet. {@link Rims} skips
     * them.
     */
    int sealedStretches() {
        return sealedStretches;
    }

    /**
     * Notes that the first {@code count} stretches have no top and no outlet. That is remembered until they are
     * searched again.
     */
    void setSealedStretches(int count) {
        sealedStretches = count;
    }

    /**
     * Returns the number of <em>top strips</em>: the strips that have tops. A top is a grounded cell with an open cell
     * above it. The top strips are numbered from 0, from the bottom row up.
     */
    int topStripCount() {
        return tops.size() / 4;
    }

    /** Returns the {@link Place} of the first cell of the top strip with this number. */
    long topStripPlace(int strip) {
        return tops.get(4 * strip);
    }

    /** Returns the tops in the top strip with this number, with one bit for each cell. */
    long topsIn(int strip) {
        return tops.get(4 * strip + 1);
    }

    /**
     * Returns the stretch that holds the leftmost of these tops. They must all be in the top strip with this number.
     */
    int firstStretch(int strip, long some) {
        // Each stretch has two ends. So if 2n + 1 ends lie at or before a cell, that cell is in stretch n.
        long upToFirst = some ^ (some - 1);
        return ((int) tops.get(4 * strip + 3) + Long.bitCount(tops.get(4 * strip + 2) & upToFirst)) >> 1;
    }

    /**
     * Returns those of the given tops that are in the same stretch as the leftmost one. They must all be in the top
     * strip with this number.
     */
    long inFirstStretch(int strip, long some) {
        long afterFirst = some ^ -some;
        return some & (Long.lowestOneBit(tops.get(4 * strip + 2) & afterFirst) - 1);
    }

    /**
     * Whether the search can start at the resume row. Nothing from that row down may have changed. Also, no fluid may
     * have reached that row in a strip column that the search had already dropped.
     */
    private boolean canUseResumeRow() {
        boolean isValid = lowestChange < resumeRow;
        for (int column = 0; isValid && column < supported.length - 1; column++) {
            isValid = (column >= savedFirst && column <= savedLast) || map.topRow(column) > resumeRow;
        }
        return isValid;
    }

    private int startAtBottom() {
        resumeRow = NO_RESUME_ROW;
        Arrays.fill(supported, map.supportOfBottom() | alwaysFirm);
        tops.clear();
        first = 0;
        last = supported.length - 2;
        stretches.clear();
        sealedStretches = 0;
        return map.height - 1;
    }

    private void leaveResumeRow(int y) {
        resumeRow = y;
        System.arraycopy(supported, 0, savedSupported, 0, supported.length);
        stretches.join();
        savedTops = tops.size();
        savedFirst = first;
        savedLast = last;
        stretches.save();
    }

    private int startAtResumeRow() {
        System.arraycopy(savedSupported, 0, supported, 0, supported.length);
        tops.resize(savedTops);
        first = savedFirst;
        last = savedLast;
        stretches.restore();
        sealedStretches = Math.min(sealedStretches, stretches.count());
        return resumeRow;
    }

    /**
     * Returns the first row from y upwards that has a firm cell, or a row above all the fluid if there is none. Above a
     * row with no support, the search can jump there, because nothing in between is grounded.
     */
    private int nextFirmRow(int y) {
        int lowest = map.topRow() - 1;
        for (int column = first; column <= last; column++) {
            lowest = map.firmRowFrom(column, y, lowest);
        }
        return lowest;
    }

    /** Adds the stretches and the tops of one row. Returns false if no cell of the row can support the row above. */
    private boolean addRow(int y) {
        long[] filledStrips = map.filled.strips();
        long[] openStrips = map.open.strips();
        long[] firmStrips = map.firm.strips();
        int step = map.filled.columnStep();
        int up = -map.filled.rowStep();
        int index = map.filled.index(first, y);
        long anySupport = 0;
        long carriedBefore = 0;
        long groundedBefore = 0;
        for (int column = first; column <= last; column++, index += step) {
            long fromBelow = supported[column];
            long filled = filledStrips[index];
            long support = firmStrips[index] | alwaysFirm | (fromBelow & ~openStrips[index]);
            anySupport |= support;
            if ((filled | groundedBefore) == 0) {
                supported[column] = support;
                continue;
            }
            long carried = filled & support;
            long carriedNext =
                    filledStrips[index + step] & (firmStrips[index + step] | alwaysFirm | supported[column + 1]);
            // Support spreads one cell to each side. Otherwise all the liquid above one bubble would count as falling.
            long grounded =
                    filled & (carried | carried << 1 | carriedBefore >>> 63 | carried >>> 1 | carriedNext << 63);
            supported[column] = support | grounded;
            addStrip(column, y, grounded ^ (grounded << 1 | groundedBefore >>> 63), grounded & openStrips[index + up]);
            carriedBefore = carried;
            groundedBefore = grounded;
            // Strips that are deep in a pool change nothing, and have no ends or tops.
            while (grounded < 0
                    && column < last
                    && (filledStrips[index + step] & filledStrips[index + step + up] & supported[column + 1]) == -1L) {
                column++;
                index += step;
                carriedBefore = -1L;
            }
        }
        addStrip(last + 1, y, groundedBefore >>> 63, 0);
        return anySupport != 0;
    }

    private void addStrip(int column, int y, long ends, long topsOfStrip) {
        int endsBefore = stretches.addEnds(column * Strips.LENGTH, y, ends);
        if (topsOfStrip != 0) {
            tops.add(Place.of(column * Strips.LENGTH, y));
            tops.add(topsOfStrip);
            tops.add(ends);
            tops.add(endsBefore);
        }
    }
}
