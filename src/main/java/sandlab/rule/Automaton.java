package sandlab.rule;

import java.util.List;
import sandlab.grid.Edges;
import sandlab.material.Materials;
import sandlab.material.Reaction;

/** All the laws of one world. */
public record Automaton(Materials materials, List<Reaction> reactions, Rules rules, Edges edges) {}
