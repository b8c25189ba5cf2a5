package sandlab.engine.bitwise;

/** What the cells mean to do in this step: a plane for each move, laid out as in {@link BitPlanes}. */
public final class IntentPlanes {
    /**
     * The moves that end in one row: the one below, the one above, or the cell's own.
     *
     * @param leftWinningTies those of the leftward moves whose coin would win them a tie
     */
    @SuppressWarnings("ArrayRecordComponent") // A group of planes, never compared as a value.
    record Moves(int dy, long[][] straight, long[][] left, long[][] right, long[][] leftWinningTies) {
        Moves(int dy, BitPlanes cells) {
            this(dy, cells.newPlane(), cells.newPlane(), cells.newPlane(), cells.newPlane());
        }

        void clear(Span span) {
            span.fill(straight[span.column], 0);
            span.fill(left[span.column], 0);
            span.fill(right[span.column], 0);
            span.fill(leftWinningTies[span.column], 0);
        }
    }

    /** Falls and slides. */
    final Moves down;

    /** A gas's rises and climbs. */
    final Moves up;

    /** Flows. No move is straight and level, so that plane stays empty. */
    final Moves sideways;

    /** The fluids that mean to move. No other cell that moves is ever claimed. */
    final long[][] movingFluid;

    /** The side coin of each fluid, which gives it a heading if it falls. */
    final long[][] sideCoin;

    /** The cells that remember the heading which a move gives them. */
    final long[][] remembering;

    private final BitPlanes cells;
    private Mover.PresentMaterials present;

    public IntentPlanes(BitPlanes cells) {
        this.cells = cells;
        down = new Moves(1, cells);
        up = new Moves(-1, cells);
        sideways = new Moves(0, cells);
        movingFluid = cells.newPlane();
        sideCoin = cells.newPlane();
        remembering = cells.newPlane();
        present = Mover.PresentMaterials.of(cells.ranks());
    }

    /** Follows the planes, if an edit has brought a new material. No worker may be running. */
    public void updatePresentMaterials() {
        if (!present.ranks().equals(cells.ranks())) {
            present = Mover.PresentMaterials.of(cells.ranks());
        }
    }

    Mover.PresentMaterials present() {
        return present;
    }

    void clear(Span span) {
        down.clear(span);
        if (present.hasGases()) {
            up.clear(span);
        }
        if (present.hasFluids()) {
            sideways.clear(span);
            span.fill(movingFluid[span.column], 0);
            span.fill(remembering[span.column], 0);
        }
    }
}
