package sandlab.io;

import java.util.List;
import sandlab.json.JsonTreeParser;
import sandlab.reader.Catalogue;

/** The built-in materials and reactions of each scenario version. */
public final class Catalogues {
    private static final Catalogue FIRST =
            Catalogue.read(JsonTreeParser.parse("catalogue-1.json", InputFile.resource("io/catalogue-1.json")));

    /** The catalogues of version 1, 2 and so on. Versions 1 and 2 have the same one. */
    public static final List<Catalogue> ALL = List.of(FIRST, FIRST);

    private Catalogues() {}
}
