package sandlab.engine.kernel;

/** How reactions and levelling write to a world, so that its engine can wake what they touch. */
public interface CellWriter {
    void set(int x, int y, int cell);

    /** Keeps a cell awake that could have changed, had its coin agreed. */
    void keepAwake(int x, int y);
}
