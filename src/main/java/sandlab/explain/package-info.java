/** Puts a step into words and takes it apart. It asks the rule itself, and holds no copy of it. */
@NullMarked
package sandlab.explain;

import org.jspecify.annotations.NullMarked;
