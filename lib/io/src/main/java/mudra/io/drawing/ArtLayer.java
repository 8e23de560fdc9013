package mudra.io.drawing;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * One layer of a drawing, as pixels.
 *
 * @param left of the image, in pixels from the drawing's origin, as is {@code top}
 * @param density pixels for each unit of the drawing
 * @param cell the side of a mesh cell, in pixels
 */
public record ArtLayer(String name, BufferedImage image, int left, int top, double density, int cell) {
    /** The name of the index in a folder of layers. */
    public static final String INDEX = "layers.json";

    /** Filtering spreads a pixel about this far, so a mesh must reach that far past the paint. */
    public static final int MARGIN = 3;

    /**
     * Returns the mesh as runs of cells: row, first column, last column. The grid starts at the drawing's origin, so
     * that layers can share vertices.
     */
    public List<int[]> cellRuns() {
        int firstRow = Math.floorDiv(top - MARGIN, cell);
        int firstColumn = Math.floorDiv(left - MARGIN, cell);
        BitSet[] rows = new BitSet[Math.floorDiv(top + image.getHeight() + MARGIN, cell) - firstRow + 1];
        Arrays.setAll(rows, row -> new BitSet());
        int[] line = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRaster().getDataElements(0, y, line.length, 1, line);
            int fromRow = Math.floorDiv(top + y - MARGIN, cell) - firstRow;
            int toRow = Math.floorDiv(top + y + MARGIN, cell) - firstRow;
            for (int x = 0; x < line.length; x++) {
                for (int row = fromRow; line[x] >>> 24 != 0 && row <= toRow; row++) {
                    rows[row].set(
                            Math.floorDiv(left + x - MARGIN, cell) - firstColumn,
                            Math.floorDiv(left + x + MARGIN, cell) - firstColumn + 1);
                }
            }
        }
        List<int[]> runs = new ArrayList<>();
        for (int row = 0; row < rows.length; row++) {
            for (int from = rows[row].nextSetBit(0); from >= 0; ) {
                int end = rows[row].nextClearBit(from);
                runs.add(new int[] {firstRow + row, firstColumn + from, firstColumn + end - 1});
                from = rows[row].nextSetBit(end);
            }
        }
        return runs;
    }
}
