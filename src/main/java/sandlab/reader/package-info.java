/** Turns a JSON tree into a scenario. It opens no file. Start at {@link sandlab.reader.ScenarioReader}. */
@NullMarked
package sandlab.reader;

import org.jspecify.annotations.NullMarked;
