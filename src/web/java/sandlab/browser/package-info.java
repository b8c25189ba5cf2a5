/** Connects the web player to a browser. Only TeaVM uses this package, so it is not in the jar. */
@NullMarked
package sandlab.browser;

import org.jspecify.annotations.NullMarked;
