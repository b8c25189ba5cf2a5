package sandlab.body;

/**
 * One straight piece of the terrain's surface, with the ground to its right on screen. It knows its neighbours' far
 * ends, so that a body does not catch on the joints.
 *
 * @param packed whether it is powder, which a forceful body breaks through, and not a solid
 */
public record Collider(Vec before, Vec from, Vec to, Vec after, boolean packed) {}
