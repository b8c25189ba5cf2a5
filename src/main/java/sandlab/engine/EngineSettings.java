package sandlab.engine;

/**
 * How a world is computed.
 *
 * @param wakeNeighbours false stops wake-ups at chunk edges. That is a bug, offered as a lesson, and the one
 *     setting here that changes cells.
 */
public record EngineSettings(Mode mode, int chunkSize, int threads, boolean wakeNeighbours) {
    public static final int MIN_CHUNK_SIZE = 8;
    public static final int MAX_CHUNK_SIZE = 256;
    public static final int MAX_THREADS = 256;
    public static final EngineSettings DEFAULT = new EngineSettings(Mode.DIRTY_RECT, 64, 1, true);

    public EngineSettings withMode(Mode newMode) {
        return new EngineSettings(newMode, chunkSize, threads, wakeNeighbours);
    }

    public EngineSettings withThreads(int newThreads) {
        return new EngineSettings(mode, chunkSize, newThreads, wakeNeighbours);
    }
}
