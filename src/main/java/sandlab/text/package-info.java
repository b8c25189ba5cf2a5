/** Text for people: numbers, the names of choices, and error messages that say where the mistake is. */
@NullMarked
package sandlab.text;

import org.jspecify.annotations.NullMarked;
