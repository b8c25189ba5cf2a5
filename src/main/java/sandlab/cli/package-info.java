/** The command line, one class for each command. Results go to standard output, all else to standard error. */
@NullMarked
package sandlab.cli;

import org.jspecify.annotations.NullMarked;
