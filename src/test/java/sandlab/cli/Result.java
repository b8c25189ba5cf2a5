package sandlab.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a command printed, and its exit status. */
final class Result {
    final int status;
    final String out;
    final String err;

    private Result(String... args) {
        var results = new StringWriter();
        var errors = new StringWriter();
        status = Main.execute(new PrintWriter(results), new PrintWriter(errors), args);
        out = results.toString();
        err = errors.toString();
    }

    static Result of(String... args) {
        return new Result(args);
    }

    JsonNode json() {
        return new JsonMapper().readTree(out);
    }
}
