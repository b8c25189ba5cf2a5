package sandlab.io.document;

import java.util.Comparator;
import java.util.List;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.reader.ShapeReader;
import sandlab.scenario.Note;
import sandlab.sim.Phase;
import sandlab.sim.Pipeline;

/** Reads the pages of a lesson. */
public final class NoteReader {
    private NoteReader() {}

    /** In the order of their steps. */
    public static List<Note> read(Fields scenario, Rect world) {
        return scenario.objects("notes", note -> note(note, world)).stream()
                .sorted(Comparator.comparingInt(Note::step))
                .toList();
    }

    private static Note note(Fields note, Rect world) {
        return new Note(
                note.required("step", "0", Value::step).orElse(0),
                note.required("text", "\"Watch the neck.\"", Value::text).orElse(""),
                note.optional("focus", View::area),
                note.optional("explain", value -> cellIn(world, value)),
                note.optional(
                        "phase",
                        value -> value.choice(Pipeline.STANDARD.phases(), Phase::name)
                                .name()),
                note.optional("overlays", View::overlays));
    }

    private static Point cellIn(Rect world, Value value) {
        Point cell = ShapeReader.point(value);
        if (!world.contains(cell)) {
            throw value.wrong(cell + " lies outside the world, which is " + world.width() + " by " + world.height());
        }
        return cell;
    }
}
