/** The user's rules as they are written, for the editor and for pictures of them. */
@NullMarked
package sandlab.session.rules;

import org.jspecify.annotations.NullMarked;
