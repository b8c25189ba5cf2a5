package sandlab.session;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sandlab.document.ScenarioDocument;

/** The shipped lessons in their order, and which of them the reader has finished. The window or the page stores those ticks. */
public final class Course {
    private final Session session;
    private final Variable<Set<String>> finished = new Variable<>(Set.of());
    private List<String> lessons = List.of();

    Course(Session session) {
        this.session = session;
        session.lesson().page().onChange(() -> justFinished().ifPresent(name -> tick(List.of(name))));
        finished.onChange(session::requestRefresh);
    }

    /** Sets the names of the lessons, in their order. A page that holds only one scenario has none. */
    public void offer(List<String> names) {
        lessons = names;
    }

    public Observed<Set<String>> finished() {
        return finished;
    }

    /** Marks some lessons as finished, for example those of an earlier visit. */
    public void tick(List<String> names) {
        finished.set(Stream.concat(finished.get().stream(), names.stream()).collect(Collectors.toSet()));
    }

    /** Returns the first lesson without a tick, or the very first if all have one. */
    public String firstToDo() {
        return lessons.stream()
                .filter(name -> !finished.get().contains(name))
                .findFirst()
                .orElse(lessons.get(0));
    }

    /** Returns the lesson after the open one, once the reader is at the end of the open one. */
    public Optional<String> next() {
        return justFinished()
                .flatMap(name ->
                        lessons.stream().skip(lessons.indexOf(name) + 1L).findFirst());
    }

    /** Returns a sentence about the reader's progress at the end of a lesson, or else "". */
    public String progress() {
        return justFinished()
                .map(name -> "You have finished "
                        + lessons.stream().filter(finished.get()::contains).count() + " of " + lessons.size()
                        + " lessons.")
                .orElse("");
    }

    /** Returns the open lesson, if its last page is shown and has no open question. */
    private Optional<String> justFinished() {
        ScenarioDocument opened = session.setup().get().opened();
        return session.lesson()
                .page()
                .get()
                .filter(page -> !page.canGoOn() && !opened.isFromFile())
                .flatMap(page -> lessons.stream()
                        .filter(name -> ("/" + opened.source()).endsWith("/" + name + ".json"))
                        .findFirst());
    }
}
