/** Materials, as values. They are data from end to end: no code branches on a material's name. */
@NullMarked
package sandlab.material;

import org.jspecify.annotations.NullMarked;
