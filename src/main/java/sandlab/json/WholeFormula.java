package sandlab.json;

import sandlab.text.Location;

/**
 * A formula at a place that needs a whole number, and the number that was used there.
 *
 * @param isRounded whether the formula's result had to be rounded down
 */
public record WholeFormula(Location location, String text, long used, boolean isRounded) {}
