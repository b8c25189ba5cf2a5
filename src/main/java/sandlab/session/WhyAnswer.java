package sandlab.session;

import java.util.List;
import java.util.Optional;
import sandlab.explain.Explanation;
import sandlab.grid.Point;

/**
 * What is known of the cell that the user has asked about.
 *
 * @param spot that cell, or where its grain has got to if it is followed
 * @param trail where the grain has been, oldest first
 * @param explanation only while the run stands still
 */
public record WhyAnswer(PaneCell spot, List<Point> trail, Optional<Explanation> explanation) {}
