/** Reads and writes files safely, and explains failures to the user. Scenarios and pictures have sub-packages. */
@NullMarked
package sandlab.io;

import org.jspecify.annotations.NullMarked;
