/**
 * Reads the pattern files of other cellular automaton programs, such as Golly. {@link
 * sandlab.reader.pattern.CellPattern} holds a file's cells, and {@link sandlab.reader.pattern.PatternScenario} writes the
 * scenario that runs them.
 */
@NullMarked
package sandlab.reader.pattern;

import org.jspecify.annotations.NullMarked;
