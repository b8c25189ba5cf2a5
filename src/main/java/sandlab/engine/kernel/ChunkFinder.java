package sandlab.engine.kernel;

import sandlab.grid.ChunkLayout;

/** Finds the column and the row of the chunk that holds a cell. It uses tables, because dividing is slow. */
public final class ChunkFinder {
    public final int columns;

    private final char[] columnByX;
    private final char[] rowByY;

    public ChunkFinder(ChunkLayout layout) {
        columns = layout.columns();
        columnByX = quotients(layout.width(), layout.chunkWidth());
        rowByY = quotients(layout.height(), layout.chunkHeight());
    }

    private static char[] quotients(int count, int divisor) {
        char[] quotients = new char[count];
        for (int i = 0; i < count; i++) {
            quotients[i] = (char) (i / divisor);
        }
        return quotients;
    }

    /** For an x outside the world, it gives the nearest column. */
    public int column(int x) {
        return columnByX[Math.max(0, Math.min(x, columnByX.length - 1))];
    }

    public int row(int y) {
        return rowByY[Math.max(0, Math.min(y, rowByY.length - 1))];
    }

    public int chunkAt(int x, int y) {
        return rowByY[y] * columns + columnByX[x];
    }
}
