package sandlab.body.physics;

import java.util.Arrays;
import sandlab.material.Kind;
import sandlab.material.Material;

/**
 * Tells which powder floats. A grain floats if the column of powder below it ends on a liquid that is denser than the
 * column's lowest grain. The column goes on through bodies. Floating powder is no ground, but acts as a liquid on a body.
 */
public final class FloatingPowder {
    /** The rows of a column that have been searched, from {@code top} to just above {@code end}, and the answer for them. */
    private record Column(long version, int top, int end, boolean floats) {}

    private final GridAccess grid;
    private final Column[] columns;
    private long version;
    private long changesSeen;
    private boolean possible;

    public FloatingPowder(GridAccess grid) {
        this.grid = grid;
        columns = new Column[grid.bounds().width()];
        Arrays.fill(columns, new Column(-1, 0, 0, false));
    }

    /** Forgets the answers so far. Call this in each step, after the cells have moved. */
    public void beginStep() {
        version++;
        possible = grid.densitiesOf(Kind.POWDER).getMin()
                < grid.densitiesOf(Kind.LIQUID).getMax();
    }

    /** Returns whether the world holds a powder and a liquid on which that powder would float. */
    public boolean isPossible() {
        return possible;
    }

    /** Returns whether a cell holds a floating grain. */
    public boolean isAt(int x, int y) {
        if (!possible || grid.materialAt(x, y).kind() != Kind.POWDER) {
            return false;
        }
        if (changesSeen != grid.changeCount()) {
            changesSeen = grid.changeCount();
            version++;
        }
        Column known = columns[x];
        if (known.version != version || y < known.top || y >= known.end) {
            columns[x] = searchDown(x, y, known);
        }
        return columns[x].floats;
    }

    private Column searchDown(int x, int top, Column known) {
        double grainDensity = 0;
        for (int y = top; ; y++) {
            if (known.version == version && y == known.top) {
                return new Column(version, top, known.end, known.floats);
            }
            Material material = grid.materialAt(x, y);
            if (material.kind() == Kind.POWDER) {
                grainDensity = material.density();
            } else if (!grid.isBody(material)) {
                return new Column(version, top, y, material.kind() == Kind.LIQUID && material.density() > grainDensity);
            }
        }
    }
}
