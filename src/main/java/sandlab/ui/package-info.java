/** The window: its frame, menus and bars. Each feature inside it has a sub-package. */
@NullMarked
package sandlab.ui;

import org.jspecify.annotations.NullMarked;
