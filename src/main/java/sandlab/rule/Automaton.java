package sandlab.rule;

import java.util.List;
import sandlab.grid.Edges;
import sandlab.material.Materials;
import sandlab.material.Reaction;

/** Everything that says how the cells of one world behave. */
public record Automaton(Materials materials, List<Reaction> reactions, Rules rules, Edges edges) {}
