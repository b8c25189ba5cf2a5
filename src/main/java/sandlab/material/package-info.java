/** Materials and reactions. They are only data: no code tests the name of a material. */
@NullMarked
package sandlab.material;

import org.jspecify.annotations.NullMarked;
