package sandlab.reader.checkpoint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.body.state.BodyCommand;
import sandlab.formula.Assignment;
import sandlab.formula.Source;
import sandlab.formula.Term;
import sandlab.grid.Blast;
import sandlab.grid.Dice;
import sandlab.grid.Region;
import sandlab.grid.Shape;
import sandlab.grid.Vec;
import sandlab.material.Material;
import sandlab.scenario.Edit;
import sandlab.scenario.EditAction;
import sandlab.scenario.Emitter;
import sandlab.scenario.Paint;
import sandlab.scenario.Scenario;
import sandlab.scenario.Sink;

/**
 * Hashes the parts of a scenario that have done their work before a step: the paint, the start of each body, and the
 * earlier events. A digest covers what they do and not how they are written, so a file may be formatted anew.
 * Checkpoints store these digests, so they must never change.
 */
final class PastDigest {
    static final List<String> KEYS = List.of("paint", "bodies", "events", "emitters", "sinks");

    /**
     * Emitters and sinks may go on working after the step. So each of them has a word with two digests: one of all that it
     * does, and one of what it does from that step on, which is empty if it has ended.
     */
    static final List<String> LASTING_KEYS = List.of("emitters", "sinks");

    static final char BEFORE_FUTURE = ':';

    private final Scenario scenario;
    private long hash;

    private PastDigest(Scenario scenario) {
        this.scenario = scenario;
    }

    /** Returns a digest for each of the {@link #KEYS}. {@code events} are the scenario's events and the user's edits. */
    static Map<String, String> of(Scenario scenario, List<Edit> events, int step) {
        var paint = new PastDigest(scenario);
        scenario.paint().forEach(paint::addPaint);
        var bodies = new PastDigest(scenario);
        scenario.bodies().forEach(bodies::addCommand);
        var earlier = new PastDigest(scenario);
        events.stream()
                .filter(edit -> edit.step() < step)
                .sorted(Comparator.comparingInt(Edit::step))
                .forEach(earlier::addEvent);
        List<Edit> lasting = Stream.concat(
                        Stream.<EditAction>concat(scenario.emitters().stream(), scenario.sinks().stream())
                                .map(action -> new Edit(0, action)),
                        events.stream().sorted(Comparator.comparingInt(Edit::step)))
                .toList();
        List<String> emitters = new ArrayList<>();
        List<String> sinks = new ArrayList<>();
        for (Edit edit : lasting) {
            if (edit.action() instanceof Emitter emitter) {
                long work = new PastDigest(scenario).hashOf(emitter.material(), emitter.shape(), emitter.chance());
                emitters.add(word(work, Math.max(edit.step(), emitter.from()), emitter.until(), step));
            } else if (edit.action() instanceof Sink sink) {
                sinks.add(word(
                        new PastDigest(scenario).hashOf(Material.EMPTY, sink.shape(), sink.chance()),
                        edit.step(),
                        Emitter.FOREVER,
                        step));
            }
        }
        return new TreeMap<>(Map.of(
                "paint",
                paint.hex(),
                "bodies",
                bodies.hex(),
                "events",
                earlier.hex(),
                "emitters",
                String.join(" ", emitters),
                "sinks",
                String.join(" ", sinks)));
    }

    /** Returns the two digests of an emitter or a sink that does some work in the steps {@code from} ≤ step &lt; {@code until}. */
    private static String word(long work, int from, int until, int step) {
        IntFunction<String> digestFrom =
                first -> first < until ? HexFormat.of().toHexDigits(Dice.mix(Dice.mix(work, first), until)) : "";
        return digestFrom.apply(from) + BEFORE_FUTURE + digestFrom.apply(Math.max(from, step));
    }

    private long hashOf(int material, Shape shape, double chance) {
        add("work", nameHash(material), chance);
        new Region(shape, scenario.space()).runs().forEach(run -> add("run", run.x(), run.y(), run.width()));
        return hash;
    }

    /** Emitters and sinks are left out, because they have digests of their own. */
    private void addEvent(Edit edit) {
        EditAction action = edit.action();
        if (action instanceof Paint paint) {
            add("paint", edit.step());
            addPaint(paint);
        } else if (action instanceof EditAction.Flood flood) {
            add("flood", edit.step(), flood.cell().x(), flood.cell().y(), nameHash(flood.material()));
        } else if (action instanceof EditAction.Removal removal) {
            add("remove", edit.step(), removal.cell().x(), removal.cell().y());
        } else if (action instanceof EditAction.Detonation detonation) {
            Blast blast = detonation.blast();
            add("blast", edit.step(), blast.at().x(), blast.at().y(), blast.radius());
        } else if (action instanceof EditAction.OnBodies onBodies) {
            add("bodies", edit.step());
            addCommand(onBodies.command());
        }
    }

    private void addPaint(Paint paint) {
        add("fill", paint.fill());
        if (paint instanceof Paint.Patch patch) {
            patch.exactly().ifPresent(exactly -> add("exactly", exactly.cells()));
        }
        if (!paint.set().isEmpty()) {
            paint.set().forEach(this::addAssignment);
            Shape shape = paint instanceof Paint.Patch patch ? patch.shape() : paint.bounds();
            new Region(shape, scenario.space()).runs().forEach(run -> add("run", run.x(), run.y(), run.width()));
        }
        paint.bounds().intersection(scenario.space()).forEachCell((x, y) -> {
            int material = paint.materialAt(x, y);
            if (material != Paint.NOTHING) {
                hash = Dice.mix(hash, (long) nameHash(material) << Integer.SIZE | y << Short.SIZE | x);
            }
        });
    }

    private void addAssignment(Assignment one) {
        add("set " + one.value().name());
        addTerm(one.formula().term());
    }

    private void addTerm(Term term) {
        if (term instanceof Term.Constant constant) {
            add("number", (float) constant.number());
        } else if (term instanceof Term.Read read) {
            add("read", read.dx(), read.dy());
            addSource(read.source());
        } else if (term instanceof Term.Operation operation) {
            add(operation.operator().name());
        } else if (term instanceof Term.Coordinate coordinate) {
            add(coordinate.isY() ? "y" : "x");
        } else {
            add(term instanceof Term.Choice ? "if" : term instanceof Term.Draw ? "random" : Term.STEP);
        }
        term.parts().forEach(this::addTerm);
    }

    private void addSource(Source source) {
        if (source instanceof Source.OfValue wanted) {
            add("value " + wanted.value().name());
        } else if (source instanceof Source.OfMaterials wanted) {
            wanted.ids().stream().forEach(id -> add("material", nameHash(id)));
        } else if (source instanceof Source.OfArray array) {
            IntStream.range(0, array.numbers().limit())
                    .forEach(i -> add("", array.numbers().get(i)));
        }
    }

    /** A body's shape and density are left out. They are not stored, but are taken from the scenario. */
    private void addCommand(BodyCommand command) {
        if (command instanceof BodyCommand.Drop drop) {
            Vec at = drop.at();
            add(
                    "drop " + drop.name(),
                    at.x(),
                    at.y(),
                    drop.angle(),
                    drop.velocity().x(),
                    drop.velocity().y());
        } else if (command instanceof BodyCommand.Hold hold) {
            add(
                    "hold " + hold.body(),
                    hold.at().x(),
                    hold.at().y(),
                    hold.angle().orElse(Double.NaN),
                    hold.speed());
        } else if (command instanceof BodyCommand.Release release) {
            add("release " + release.body());
        } else if (command instanceof BodyCommand.Keys keys) {
            add("keys " + keys.left() + " " + keys.right() + " " + keys.jump());
        }
    }

    private void add(String what, double... numbers) {
        hash = Dice.mix(hash, what.hashCode());
        for (double number : numbers) {
            // Adding 0 turns -0.0 into 0.0, which is how a file stores it.
            hash = Dice.mix(hash, Double.doubleToLongBits(number + 0.0));
        }
    }

    private int nameHash(int material) {
        return scenario.materials().get(material).nameHash();
    }

    private String hex() {
        return HexFormat.of().toHexDigits(hash);
    }
}
