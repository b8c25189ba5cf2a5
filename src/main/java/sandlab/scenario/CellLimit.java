package sandlab.scenario;

/** The number of cells that one world may have on this platform. A browser has a class of its own, with a lower number. */
public final class CellLimit {
    private CellLimit() {}

    public static long maxCells() {
        return (long) WorldSize.MAX_SIDE * WorldSize.MAX_SIDE;
    }
}
