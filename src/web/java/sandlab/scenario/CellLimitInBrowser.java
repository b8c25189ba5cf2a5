package sandlab.scenario;

/** Replaces {@link CellLimit} in the browser. */
public final class CellLimitInBrowser {
    private CellLimitInBrowser() {}

    public static long maxCells() {
        return WorldSize.MAX_CELLS_IN_BROWSER;
    }
}
