package sandlab.experiment.sweep;

import java.util.Base64;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import sandlab.io.InputFile;

/** Builds an HTML page, and escapes all the text that is added to it. */
final class HtmlPage {
    private final StringBuilder html = new StringBuilder(InputFile.resource("experiment/sweep/head.html"));

    void element(String tag, String text) {
        element(tag, "", text);
    }

    void note(String text) {
        element("p", " class=\"note\"", text);
    }

    /** Adds an element. Whatever {@code contents} adds to the page goes inside that element. */
    void within(String tag, Runnable contents) {
        html.append("<" + tag + ">");
        contents.run();
        html.append("</" + tag + ">\n");
    }

    void row(String tag, Stream<String> cells) {
        within("tr", () -> cells.forEach(cell -> element(tag, cell)));
    }

    /** Embeds an image as a data URL, so that the page needs no other file. */
    void image(String styleClass, String type, byte[] bytes, String description) {
        String alt = StringEscapeUtils.escapeHtml4(description);
        String source = "data:image/" + type + ";base64," + Base64.getEncoder().encodeToString(bytes);
        html.append("<img class=\"%s\" alt=\"%s\" src=\"%s\">\n".formatted(styleClass, alt, source));
    }

    String toHtml() {
        return html + "</html>";
    }

    private void element(String tag, String attributes, String text) {
        html.append("<%s%s>%s</%1$s>\n".formatted(tag, attributes, StringEscapeUtils.escapeHtml4(text)));
    }
}
