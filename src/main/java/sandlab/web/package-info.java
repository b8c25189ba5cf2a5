/** The web player, apart from its page. It is plain Java, so it runs in a browser's worker and in a test. */
@NullMarked
package sandlab.web;

import org.jspecify.annotations.NullMarked;
