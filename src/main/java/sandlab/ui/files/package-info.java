/** Opens, saves, watches and exports files for the window. */
@NullMarked
package sandlab.ui.files;

import org.jspecify.annotations.NullMarked;
