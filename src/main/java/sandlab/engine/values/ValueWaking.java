package sandlab.engine.values;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import sandlab.engine.kernel.ChunkMap;
import sandlab.formula.Assignment;
import sandlab.formula.CellFormula;
import sandlab.formula.Source;
import sandlab.grid.BoundingBox;
import sandlab.grid.ChunkLayout;
import sandlab.material.CellValue;
import sandlab.rule.Automaton;
import sandlab.rule.stage.Stage;

/**
 * Wakes the stages that read values. Each of them has dirty rectangles of its own, in a {@link ChunkMap}. So a change of a value wakes
 * only the stages that use that value, and never wakes movement.
 */
public final class ValueWaking {
    /** A stage's dirty rectangles, and what wakes them. {@code values} has the ids of values. */
    private record Reader(ChunkMap chunks, BitSet values, boolean followsMaterials) {}

    private final Automaton automaton;
    private final ChunkLayout layout;
    private final boolean sleeps;
    private final Consumer<BoundingBox> onChange;
    private final List<Reader> readers = new ArrayList<>();
    private final BoundingBox copy = new BoundingBox();

    /** The values that change only where a cell is reported as changed: those that move, and those that a rule sets. */
    private final BitSet changingWithCells = new BitSet();

    /** For each chunk, a number that grows whenever a formula or an edit changes its values. */
    private final long[] revisions;

    /** {@code onChange} is called with each area in which a formula or an edit has changed values. */
    public ValueWaking(Automaton automaton, ChunkLayout layout, boolean sleeps, Consumer<BoundingBox> onChange) {
        this.automaton = automaton;
        this.layout = layout;
        this.sleeps = sleeps;
        this.onChange = onChange;
        revisions = new long[automaton.values().isEmpty() ? 0 : layout.count()];
        automaton.values().forEach(value -> changingWithCells.set(value.id(), value.moves()));
        automaton.stages().stream()
                .filter(stage -> stage.set().isEmpty())
                .flatMap(stage -> stage.assignments().stream())
                .forEach(one -> changingWithCells.set(one.value().id()));
    }

    /** Returns the dirty rectangles for a stage of formulas. If one of them changes by itself, no cell ever sleeps. */
    ChunkMap forFormulas(Stage stage) {
        List<CellFormula> formulas =
                stage.set().stream().map(Assignment::formula).toList();
        BitSet values = valuesReadBy(formulas);
        stage.set().forEach(one -> values.set(one.value().id()));
        boolean readsMaterials = formulas.stream()
                .flatMap(formula -> formula.reads().stream())
                .anyMatch(read -> read.source() instanceof Source.OfMaterials);
        return add(
                layout,
                stage.reach(),
                sleeps && formulas.stream().noneMatch(CellFormula::changesByItself),
                values,
                readsMaterials);
    }

    /** Returns the dirty rectangles for a stage whose rules have conditions. {@code parts} are the chunks or tiles of the kernel. */
    public ChunkMap forConditions(Stage stage, ChunkLayout parts) {
        return add(parts, stage.reach(), sleeps, valuesReadBy(stage.conditions()), true);
    }

    ChunkMap forHeat(CellValue temperature) {
        var values = new BitSet();
        values.set(temperature.id());
        return add(layout, 1, sleeps, values, true);
    }

    private ChunkMap add(ChunkLayout parts, int reach, boolean canSleep, BitSet values, boolean readsMaterials) {
        var chunks = new ChunkMap(parts, automaton.edges(), reach, canSleep, true, area -> {});
        readers.add(new Reader(chunks, values, readsMaterials || values.intersects(changingWithCells)));
        return chunks;
    }

    private static BitSet valuesReadBy(List<CellFormula> formulas) {
        var ids = new BitSet();
        formulas.stream().flatMap(formula -> formula.reads().stream()).forEach(read -> {
            if (read.source() instanceof Source.OfValue source) {
                ids.set(source.value().id());
            }
        });
        return ids;
    }

    /** Must be called for each area in which materials may have changed, or a rule has been applied. */
    public void cellsChanged(BoundingBox area) {
        for (int i = 0; i < readers.size(); i++) {
            if (readers.get(i).followsMaterials) {
                wake(readers.get(i), area);
            }
        }
    }

    /** Must be called for each area in which a formula or an edit has changed a value. */
    public void valueChanged(CellValue value, BoundingBox area) {
        if (area.isEmpty()) {
            return;
        }
        for (int i = 0; i < readers.size(); i++) {
            if (readers.get(i).values.get(value.id())) {
                wake(readers.get(i), area);
            }
        }
        layout.forEachChunkIn(area.toRect(), chunk -> revisions[chunk]++);
        onChange.accept(area);
    }

    private void wake(Reader reader, BoundingBox area) {
        copy.include(area, 0, layout.world());
        reader.chunks.wakeAround(copy, ChunkMap.NEXT_STEP);
    }

    /** Whether any of these stages has changed a value in the last step, or could have applied a rule. */
    public boolean wasRestless() {
        return anyReader(ChunkMap::wasRestless);
    }

    public boolean hasAwakeCells() {
        return anyReader(ChunkMap::hasAwakeCells);
    }

    private boolean anyReader(Predicate<ChunkMap> test) {
        for (int i = 0; i < readers.size(); i++) {
            if (test.test(readers.get(i).chunks)) {
                return true;
            }
        }
        return false;
    }

    /** The dirty rectangles of each stage that has its own. */
    public List<ChunkMap> chunkMaps() {
        return readers.stream().map(Reader::chunks).toList();
    }

    public long revision(int chunk) {
        return revisions.length == 0 ? 0 : revisions[chunk];
    }
}
