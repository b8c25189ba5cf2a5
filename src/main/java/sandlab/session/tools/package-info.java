/** The tools that turn a press and a drag into edits, in the window and in the web player. */
@NullMarked
package sandlab.session.tools;

import org.jspecify.annotations.NullMarked;
