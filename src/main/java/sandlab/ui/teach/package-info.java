/** The dialogs with which an instructor writes bookmarks, notes and homework, and the bar that shows a task. */
@NullMarked
package sandlab.ui.teach;

import org.jspecify.annotations.NullMarked;
