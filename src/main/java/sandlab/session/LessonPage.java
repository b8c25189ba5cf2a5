package sandlab.session;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import sandlab.scenario.Note;
import sandlab.scenario.Question;
import sandlab.text.NumberFormats;

/**
 * The page of a lesson that is on screen.
 *
 * @param index its position among the {@code count} pages, from 0
 * @param outdated whether the world on screen is no longer the one that the page describes
 */
public record LessonPage(Note note, int index, int count, boolean outdated, Optional<Reply> reply) {
    public boolean isQuestionOpen() {
        return note.question().isPresent() && reply.isEmpty();
    }

    /** Returns the choices of an open question. There are none if the reader must click a cell. */
    public List<String> choices() {
        return isQuestionOpen() && note.question().orElseThrow() instanceof Question.MultipleChoice multiple
                ? multiple.choices()
                : List.of();
    }

    /** Returns what the reader must do to answer, or "" if that needs no words. */
    public String prompt() {
        return isQuestionOpen() && choices().isEmpty() ? "Click a cell to answer." : "";
    }

    /** Returns the commands that the page names in bold. Each gets a button, so that the page needs no keyboard. */
    public List<Command> commands() {
        String words =
                note.text() + reply.map(given -> given.question().feedback()).orElse("");
        ToIntFunction<Command> place = command -> words.indexOf("**" + command.title + "**");
        return Stream.of(Command.values())
                .filter(command -> place.applyAsInt(command) >= 0)
                .sorted(Comparator.comparingInt(place))
                .toList();
    }

    public String position() {
        return index + 1 + " of " + count;
    }

    public boolean canGoBack() {
        return index > 0;
    }

    public boolean canGoOn() {
        return index < count - 1 || isQuestionOpen();
    }

    public String nextTitle() {
        return isQuestionOpen() ? "Tell me" : "Next";
    }

    /** Returns the offer to go back to the page's own step, or "" if the run is there. */
    public String wayBack() {
        return outdated ? "This page is about step " + NumberFormats.count(note.step()) + ". Go back to it." : "";
    }
}
