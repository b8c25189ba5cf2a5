package sandlab.session;

import sandlab.grid.ChunkLayout;
import sandlab.grid.Point;

/** A cell, and the pane in which it was pointed at. In other panes it stands for whichever chunk holds that cell. */
public record PaneCell(int pane, Point cell) {
    public int chunkIn(ChunkLayout layout) {
        return layout.chunkAt(cell.x(), cell.y());
    }
}
