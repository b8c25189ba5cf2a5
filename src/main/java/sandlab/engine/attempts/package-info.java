/** Runs the stages whose cells take turns, one attempt at a time. All modes share this code, and differ only in the cells that they skip. */
@NullMarked
package sandlab.engine.attempts;

import org.jspecify.annotations.NullMarked;
