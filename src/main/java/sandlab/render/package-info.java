/** Converts cells to pixels and to text, for both the window and files. */
@NullMarked
package sandlab.render;

import org.jspecify.annotations.NullMarked;
