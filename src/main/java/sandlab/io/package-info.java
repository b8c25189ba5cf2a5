/** Files: reading and writing them safely, and saying what is wrong with one. Each format has a sub-package. */
@NullMarked
package sandlab.io;

import org.jspecify.annotations.NullMarked;
