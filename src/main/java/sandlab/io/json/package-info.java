/** JSON that remembers where it was written, and the typed values that are read from it, with every mistake noted. */
@NullMarked
package sandlab.io.json;

import org.jspecify.annotations.NullMarked;
