package sandlab.scenario;

import java.util.List;
import sandlab.engine.EngineSettings;
import sandlab.material.Materials;

/**
 * All that decides a run.
 *
 * @param steps where a headless run ends at the latest
 * @param stopAtRest whether it ends as soon as nothing can change any more
 */
public record Scenario(
        String name,
        String description,
        long seed,
        int steps,
        boolean stopAtRest,
        World world,
        Materials materials,
        EngineSettings engine,
        List<Paint> paint,
        List<Emitter> emitters,
        List<Sink> sinks,
        List<Edit> events) {

    /** Whether the two differ only in ways that cannot change a cell. */
    public boolean mustAgreeWith(Scenario other) {
        return engine.wakeNeighbours() && other.engine.wakeNeighbours() && equals(other.withEngine(engine));
    }

    public Scenario withEngine(EngineSettings newEngine) {
        return new Scenario(
                name,
                description,
                seed,
                steps,
                stopAtRest,
                world,
                materials,
                newEngine,
                paint,
                emitters,
                sinks,
                events);
    }
}
