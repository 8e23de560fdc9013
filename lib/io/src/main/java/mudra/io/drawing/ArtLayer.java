package mudra.io.drawing;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * One layer of a drawing, as pixels at their place from the drawing's origin.
 *
 * @param density pixels for each unit of the drawing
 * @param cell the side of a mesh cell, in pixels
 */
public record ArtLayer(String name, Cel cel, double density, int cell) {
    /** The name of the index in a folder of layers. */
    public static final String INDEX = "layers.json";

    /** Filtering spreads a pixel about this far, so a mesh must reach that far past the paint. */
    public static final int MARGIN = 3;

    /**
     * Returns the mesh as runs of cells: row, first column, last column. The grid starts at the drawing's origin, so
     * that layers can share vertices.
     */
    public List<List<Integer>> cellRuns() {
        Rectangle area = cel.area();
        int firstRow = Math.floorDiv(area.y - MARGIN, cell);
        int firstColumn = Math.floorDiv(area.x - MARGIN, cell);
        BitSet[] rows = new BitSet[Math.floorDiv(area.y + area.height + MARGIN, cell) - firstRow + 1];
        Arrays.setAll(rows, row -> new BitSet());
        for (int y = area.y; y < area.getMaxY(); y++) {
            int fromRow = Math.floorDiv(y - MARGIN, cell) - firstRow;
            int toRow = Math.floorDiv(y + MARGIN, cell) - firstRow;
            for (int x = area.x; x < area.getMaxX(); x++) {
                for (int row = fromRow; cel.alpha(x, y) != 0 && row <= toRow; row++) {
                    rows[row].set(
                            Math.floorDiv(x - MARGIN, cell) - firstColumn,
                            Math.floorDiv(x + MARGIN, cell) - firstColumn + 1);
                }
            }
        }
        List<List<Integer>> runs = new ArrayList<>();
        for (int row = 0; row < rows.length; row++) {
            for (int from = rows[row].nextSetBit(0); from >= 0; ) {
                int end = rows[row].nextClearBit(from);
                runs.add(List.of(firstRow + row, firstColumn + from, firstColumn + end - 1));
                from = rows[row].nextSetBit(end);
            }
        }
        return runs;
    }
}
