package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.material.Reaction;
import sandlab.rule.Automaton;
import sandlab.rule.stage.Stage;

/**
 * Gives a small number, its <em>rank</em>, to each material that can occur in a world. The planes store ranks in place
 * of ids, so a world with few materials needs few planes. For example:
 *
 * <pre>
 *   material   empty  water  sand  (unused)  wall  stone
 *   rank         0      1      2      3        4     5
 *   in binary   000    001    010    011      100   101
 * </pre>
 *
 * <p>Empty comes first, then the fluids from light to heavy, and then the powders. With this order, the materials that
 * a grain can move into are usually all those below one rank, so one comparison finds them.
 *
 * <p>The ranks of the solids fill the upper half of the numbers, and the wall around the world is the first of them. So
 * the highest bit of a rank says whether a cell is solid, and no move ever changes that bit.
 */
final class MaterialRanks {
    /** The rank of a material that has none, and the id of a rank that no material has. */
    static final int UNKNOWN = -1;

    private final List<Material> materials;
    private final int firstSolid;
    private final int[] rankById = new int[Material.WALL + 1];
    private final int[] idByRank;
    final Materials all;

    /**
     * Gives ranks to the materials that are present, to those that a stage can make, and to all that these can turn
     * into.
     */
    MaterialRanks(Automaton automaton, IntPredicate isPresent) {
        all = automaton.materials();
        materials = reachable(automaton, isPresent).stream()
                .mapToObj(all::get)
                .sorted(Comparator.comparingInt(MaterialRanks::group).thenComparingDouble(Material::density))
                .toList();
        int solids = (int) materials.stream()
                .filter(material -> material.kind() == Kind.SOLID)
                .count();
        int others = materials.size() - solids;
        firstSolid = 1 << bitsFor(Math.max(others - 1, solids));
        idByRank = new int[2 * firstSolid];
        Arrays.fill(idByRank, UNKNOWN);
        Arrays.fill(rankById, UNKNOWN);
        rankById[Material.WALL] = firstSolid;
        idByRank[firstSolid] = Material.WALL;
        for (int i = 0; i < materials.size(); i++) {
            int id = materials.get(i).id();
            rankById[id] = i < others ? i : firstSolid + 1 + i - others;
            idByRank[rankById[id]] = id;
        }
    }

    private static int group(Material material) {
        return material.isEmpty() ? 0 : material.kind().isFluid() ? 1 : material.kind() == Kind.POWDER ? 2 : 3;
    }

    private static BitSet reachable(Automaton automaton, IntPredicate isPresent) {
        var known = new BitSet();
        known.set(Material.EMPTY);
        automaton.stages().stream().flatMapToInt(Stage::products).forEach(known::set);
        IntStream.range(0, automaton.materials().count()).filter(isPresent).forEach(known::set);
        for (int before = 0; before < known.cardinality(); ) {
            before = known.cardinality();
            for (int id : known.stream().toArray()) {
                Material material = automaton.materials().get(id);
                known.set(material.decays() ? material.decaysTo() : id);
            }
            for (Reaction reaction : automaton.reactions()) {
                if (reaction.hasEffect() && known.get(reaction.cell()) && known.get(reaction.meets())) {
                    known.set(reaction.becomes());
                    reaction.otherBecomes().ifPresent(known::set);
                }
            }
        }
        return known;
    }

    /** The materials, ordered by rank. */
    List<Material> materials() {
        return materials;
    }

    int rankOf(int id) {
        return rankById[id];
    }

    int idOf(int rank) {
        return idByRank[rank];
    }

    /** Returns how many bits a rank has. The highest of them marks the solids. */
    int bits() {
        return bitsFor(firstSolid);
    }

    int lifetimeBits() {
        return bitsFor(materials.stream().mapToInt(Material::lifetime).max().orElse(0));
    }

    /** Returns the ranks of some materials, as a {@link Presence} set. */
    long presenceOf(Predicate<Material> isMember) {
        return materials.stream()
                .filter(isMember)
                .mapToLong(material -> Presence.of(rankOf(material.id())))
                .reduce(0, (one, other) -> one | other);
    }

    /** The ranks of some materials. The wall is not one of them. */
    NumberSet setOf(Predicate<Material> isMember) {
        return setOf(isMember, false);
    }

    /** The ranks of some materials, and that of the wall. */
    NumberSet setWithWall(Predicate<Material> isMember) {
        return setOf(isMember, true);
    }

    private NumberSet setOf(Predicate<Material> isMember, boolean hasWall) {
        return new NumberSet(
                idByRank.length,
                rank -> idByRank[rank] != UNKNOWN,
                rank -> idByRank[rank] == Material.WALL ? hasWall : isMember.test(all.get(idByRank[rank])));
    }

    /**
     * Returns the ranks of some materials, for a caller that looks only at cells whose material {@code matters}. For
     * any other cell, the set may give either answer. That freedom can make it quicker than a set from
     * {@link #setOf(Predicate)}.
     */
    NumberSet setAmong(Predicate<Material> matters, Predicate<Material> isMember) {
        return new NumberSet(
                idByRank.length,
                rank -> idByRank[rank] != UNKNOWN
                        && idByRank[rank] != Material.WALL
                        && matters.test(all.get(idByRank[rank])),
                rank -> isMember.test(all.get(idByRank[rank])));
    }

    /** How many bits the numbers from 0 to {@code greatest} need. */
    static int bitsFor(int greatest) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(greatest);
    }
}
