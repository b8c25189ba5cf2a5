package sandlab.engine.kernel;

/** A part of the world on which a thread works, and which keeps the time of that work. */
public interface Timed {
    void addNanos(long spent);
}
