/** The tools that edit a world, and the keys that move its player. */
@NullMarked
package sandlab.ui.paint;

import org.jspecify.annotations.NullMarked;
