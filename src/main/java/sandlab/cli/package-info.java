/** The command line, with one class per command. Results go to standard output, and messages to standard error. */
@NullMarked
package sandlab.cli;

import org.jspecify.annotations.NullMarked;
