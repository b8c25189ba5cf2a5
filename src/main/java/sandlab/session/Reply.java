package sandlab.session;

import java.util.Optional;
import sandlab.grid.Point;
import sandlab.scenario.Question;

/**
 * The reader's reply to a question of a lesson.
 *
 * @param given a choice or a cell. It is empty if the reader has only asked to see the answer
 */
public record Reply(Question question, Optional<Object> given) {
    public enum Outcome {
        RIGHT,
        WRONG,
        REVEALED
    }

    public Outcome outcome() {
        return given.map(reply -> reply.equals(answer()) ? Outcome.RIGHT : Outcome.WRONG)
                .orElse(Outcome.REVEALED);
    }

    /** Says whether the reply is right, and what the answer is. */
    public String words() {
        String answer = answer() instanceof Point cell ? "the green cell, " + cell : "“" + answer() + "”";
        return switch (outcome()) {
            case RIGHT -> "Right: " + answer + ".";
            case WRONG -> "Not quite. The answer is " + answer + ".";
            case REVEALED -> "The answer is " + answer + ".";
        };
    }

    /** Returns the right cell, if the question asks for a cell. */
    public Optional<Point> rightCell() {
        return answer() instanceof Point cell ? Optional.of(cell) : Optional.empty();
    }

    public Optional<Point> clickedCell() {
        return given.filter(Point.class::isInstance).map(Point.class::cast);
    }

    private Object answer() {
        return question instanceof Question.ClickCell click
                ? click.answer()
                : ((Question.MultipleChoice) question).answer();
    }
}
