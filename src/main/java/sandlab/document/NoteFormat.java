package sandlab.document;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.json.Fields;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.json.Value;
import sandlab.reader.ShapeReader;
import sandlab.scenario.Note;
import sandlab.scenario.Question;
import sandlab.scenario.Scenario;
import sandlab.sim.Phase;
import sandlab.sim.Pipeline;

/** Reads and writes the notes of a lesson. */
public final class NoteFormat {
    public static final int MAX_CHOICES = 6;

    private NoteFormat() {}

    /** Returns the notes in the order of the file. */
    static List<Note> readAll(Fields document, Scenario scenario) {
        return document.objects("notes", note -> read(note, scenario));
    }

    private static Note read(Fields note, Scenario scenario) {
        Rect world = scenario.space();
        List<String> phases = Pipeline.of(scenario.automaton()).phases().stream()
                .map(Phase::name)
                .toList();
        return new Note(
                note.required("step", "0", Value::step, 0),
                note.required("text", "\"Watch the neck.\"", Value::text, ""),
                note.optional("focus", View::area),
                note.optional("explain", value -> cellIn(world, value)),
                note.optional("phase", value -> value.choice(phases)),
                note.optional("overlays", View::overlays),
                note.object("question", question -> question(question, world)));
    }

    private static Question question(Fields question, Rect world) {
        String feedback = question.optional("feedback", Value::text, "");
        if (!question.has("choices")) {
            Function<Value, Point> cell = value -> {
                if (!value.isList()) {
                    throw value.expected("a cell as [x, y], because this question has no \"choices\"");
                }
                return cellIn(world, value);
            };
            return new Question.ClickCell(question.required("answer", "[3, 7]", cell, new Point(0, 0)), feedback);
        }
        List<String> choices = question.optional("choices", NoteFormat::choices, List.of());
        Function<Value, String> choice = value -> choices.isEmpty() ? "" : value.reference(choices, "choice");
        return new Question.MultipleChoice(choices, question.required("answer", "\"It falls\"", choice, ""), feedback);
    }

    private static List<String> choices(Value list) {
        Set<String> choices = new LinkedHashSet<>();
        for (Value item : list.items("a list of 2 to " + MAX_CHOICES + " choices", 2, MAX_CHOICES)) {
            if (item.name().isEmpty() || !choices.add(item.name())) {
                throw item.expected("a choice that is not empty, and differs from the others");
            }
        }
        return List.copyOf(choices);
    }

    private static Point cellIn(Rect world, Value value) {
        Point cell = ShapeReader.point(value);
        if (!world.contains(cell)) {
            throw value.error(cell + " lies outside the world, which is " + world.width() + " by " + world.height());
        }
        return cell;
    }

    /** Returns the override that adds a note. It becomes the last page of its step. */
    public static Setting adding(ScenarioDocument document, Note note) {
        return changing(document, items -> items.add(toJson(note)));
    }

    /** Returns the override that replaces or removes a page. Pages count from 0, in the order of their steps. */
    public static Setting replacing(ScenarioDocument document, int page, Optional<Note> note) {
        List<Note> written = document.notesAsWritten();
        int position = IntStream.range(0, written.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> written.get(i).step()))
                .toList()
                .get(page);
        return changing(
                document,
                items -> note.ifPresentOrElse(
                        changed -> items.set(position, toJson(changed)), () -> items.remove(position)));
    }

    private static Setting changing(ScenarioDocument document, Consumer<List<Json>> change) {
        List<Json> items =
                new ArrayList<>(document.member("notes").map(Json::items).orElse(List.of()));
        change.accept(items);
        return new Setting(
                "your note",
                "notes",
                items.isEmpty() ? Setting.UNSET : Json.of(items).source());
    }

    private static Json toJson(Note note) {
        Map<String, Object> json = Json.members("step", note.step(), "text", note.text());
        note.focus().ifPresent(area -> json.put("focus", EditWriter.numbersOf(area)));
        note.explain().ifPresent(cell -> json.put("explain", List.of(cell.x(), cell.y())));
        note.phase().ifPresent(phase -> json.put("phase", phase));
        note.overlays().ifPresent(overlays -> json.put("overlays", View.namesOf(overlays)));
        note.question().ifPresent(question -> json.put("question", toJson(question)));
        return Json.of(json);
    }

    private static Map<String, Object> toJson(Question question) {
        Map<String, Object> json = Json.members();
        if (question instanceof Question.MultipleChoice multiple) {
            json.put("choices", multiple.choices());
            json.put("answer", multiple.answer());
        } else if (question instanceof Question.ClickCell click) {
            json.put("answer", List.of(click.answer().x(), click.answer().y()));
        }
        if (!question.feedback().isEmpty()) {
            json.put("feedback", question.feedback());
        }
        return json;
    }
}
