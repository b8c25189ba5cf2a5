/** Text for the user: formatted numbers, the names of enum constants, and error messages with their locations. */
@NullMarked
package sandlab.text;

import org.jspecify.annotations.NullMarked;
