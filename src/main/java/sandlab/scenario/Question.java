package sandlab.scenario;

import java.util.List;
import sandlab.grid.Point;

/** What a {@link Note} asks the reader. The note's text is the wording of the question. */
public sealed interface Question {
    /** The text that appears once the reader has answered. It may be empty. */
    String feedback();

    /** The reader picks one of the choices. {@code answer} is the right one. */
    record MultipleChoice(List<String> choices, String answer, String feedback) implements Question {}

    /** The reader clicks a cell. {@code answer} is the right one. */
    record ClickCell(Point answer, String feedback) implements Question {}
}
