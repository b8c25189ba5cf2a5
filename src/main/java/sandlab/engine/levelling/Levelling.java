package sandlab.engine.levelling;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import sandlab.engine.kernel.CellWriter;
import sandlab.engine.kernel.MoveListener;
import sandlab.grid.BoundingBox;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.Strips;
import sandlab.material.Chance;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.rule.Automaton;

/**
 * The levelling phase. For each liquid, heaviest first, it finds the {@link Pools}, levels them by {@link Pressure} and
 * starts any {@link RunOff}.
 *
 * <p>The result depends only on the cells and the coins. What this class keeps between steps only saves work: a liquid
 * that is level and undisturbed costs nothing.
 */
public final class Levelling {
    /** One liquid that is in the world. */
    private static final class Liquid {
        final LiquidMap map;
        boolean needsLevelling = true;

        Liquid(LiquidMap map) {
            this.map = map;
        }
    }

    private final Automaton automaton;
    private final CellStore cells;
    private final Ledger ledger;
    private final List<Material> levelledLiquids;
    private final Pools pools = new Pools();
    private final Pressure pressure;

    /** The strips that have changed since they were last read, ordered by strip column and then by row. */
    private final BitSet stale = new BitSet();

    private List<Liquid> liquids = List.of();
    private int presenceVersion = -1;

    public Levelling(Automaton automaton, CellStore cells, Ledger ledger) {
        this.automaton = automaton;
        this.cells = cells;
        this.ledger = ledger;
        pressure = new Pressure(cells, automaton, ledger);
        levelledLiquids = automaton.materials().nonEmpty().stream()
                .filter(material -> automaton.rules().levelling() && material.kind() == Kind.LIQUID)
                .filter(liquid -> liquid.fall() != Chance.NEVER && liquid.flow() != Chance.NEVER)
                .sorted(Comparator.comparingDouble(Material::density).reversed())
                .toList();
        updateLiquids();
    }

    /** Must be called for every change to a cell's material or heading. The area may reach outside the world. */
    public void changed(BoundingBox area) {
        if (liquids.isEmpty()) {
            return;
        }
        int height = cells.height();
        for (int column = Math.max(0, area.left) >> 6;
                column * Strips.LENGTH < Math.min(area.right, cells.width());
                column++) {
            stale.set(column * height + Math.max(0, area.top), column * height + Math.min(area.bottom, height));
        }
    }

    /** Runs the phase. Returns whether any liquid moved, or would have moved with other coins. */
    public boolean run(Dice dice, CellWriter writer, MoveListener listener) {
        updateLiquids();
        boolean restless = false;
        for (int i = 0; i < liquids.size(); i++) {
            refresh();
            Liquid liquid = liquids.get(i);
            if (liquid.needsLevelling) {
                liquid.map.findTopRow();
                pools.find(liquid.map);
                boolean runsOff =
                        automaton.rules().fluidsSettle() && RunOff.start(liquid.map, pools, cells, dice, writer);
                boolean uneven = pressure.level(liquid.map, pools, dice, writer, listener);
                liquid.needsLevelling = runsOff || uneven;
                restless |= liquid.needsLevelling;
            }
        }
        return restless;
    }

    private void updateLiquids() {
        if (presenceVersion != ledger.presenceVersion()) {
            presenceVersion = ledger.presenceVersion();
            liquids = levelledLiquids.stream()
                    .filter(material -> ledger.isPresent(material.id()))
                    .map(this::stateOf)
                    .toList();
        }
    }

    private Liquid stateOf(Material material) {
        return liquids.stream()
                .filter(liquid -> liquid.map.liquid.equals(material))
                .findFirst()
                .orElseGet(() -> new Liquid(new LiquidMap(material, automaton, cells)));
    }

    private void refresh() {
        int height = cells.height();
        for (int first = stale.nextSetBit(0); first >= 0; ) {
            int column = first / height;
            int top = first - column * height;
            int bottom = Math.min(height, stale.nextClearBit(first) - column * height);
            for (int i = 0; i < liquids.size(); i++) {
                Liquid liquid = liquids.get(i);
                liquid.map.refresh(cells, column, top, bottom);
                // A change that is more than one row above all of the liquid cannot affect it.
                liquid.needsLevelling |= bottom >= liquid.map.topRow();
            }
            first = stale.nextSetBit(column * height + bottom);
        }
        stale.clear();
    }
}
