package sandlab.engine;

/**
 * How a world is computed. These settings do not change the result, with two exceptions: {@code wakeNeighbours}, and
 * {@code chunkSize} in the in-place scheme.
 *
 * @param wakeNeighbours if false, a change wakes no cell in another chunk. This is a bug on purpose, for a lesson
 * @param forceThreads for tests: gives every thread its share of the work, even if one thread would be faster
 */
public record EngineSettings(Mode mode, int chunkSize, int threads, boolean wakeNeighbours, boolean forceThreads) {
    public static final int MIN_CHUNK_SIZE = 8;
    public static final int MAX_CHUNK_SIZE = 256;
    public static final int MAX_THREADS = 256;
    public static final EngineSettings DEFAULT = new EngineSettings(Mode.DIRTY_RECT, 64, 1, true, false);

    public EngineSettings withMode(Mode newMode) {
        return new EngineSettings(newMode, chunkSize, threads, wakeNeighbours, forceThreads);
    }

    public EngineSettings withThreads(int newThreads) {
        return new EngineSettings(mode, chunkSize, newThreads, wakeNeighbours, forceThreads);
    }
}
