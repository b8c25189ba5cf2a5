/** Navigation through a run: the timeline, bookmarks and the pages of a lesson. */
@NullMarked
package sandlab.ui.time;

import org.jspecify.annotations.NullMarked;
