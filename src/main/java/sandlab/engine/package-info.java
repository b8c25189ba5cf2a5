/** Computes the automaton's phases in a {@link sandlab.engine.Mode}. The modes differ only in speed. */
@NullMarked
package sandlab.engine;

import org.jspecify.annotations.NullMarked;
