/** The files that the window opens, saves and exports. */
@NullMarked
package sandlab.ui.files;

import org.jspecify.annotations.NullMarked;
