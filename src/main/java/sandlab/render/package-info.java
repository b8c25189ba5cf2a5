/** Cells as pixels and as text, for the window and for files alike. */
@NullMarked
package sandlab.render;

import org.jspecify.annotations.NullMarked;
