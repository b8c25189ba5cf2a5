/** The main window, with its menus and bars. Each feature inside the window has its own sub-package. */
@NullMarked
package sandlab.ui;

import org.jspecify.annotations.NullMarked;
