package mudra.render2d.internal;

import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * A mesh's triangles, in their order, with neighbours paired where they can be. Such a <em>cell</em> has half the spans
 * of its two triangles, and they are mostly of one length, which the processor foresees.
 *
 * @param corners a, b, c and d of each cell. Its triangles are abc and then acd. A lone triangle repeats c.
 * @param flatColors for each cell that shows one colour of a still sheet, that colour as an int; for others {@link
 *     BakedTexture#UNEVEN}
 */
record Cells(int[] corners, long[] flatColors) {
    /** Leaves out the triangles whose flat colour is clear. */
    static Cells of(int[] triangles, IntToLongFunction flatColor) {
        int[] corners = new int[triangles.length / 3 * 4];
        long[] colors = new long[triangles.length / 3];
        int count = 0;
        for (int i = 0; i < colors.length; i++) {
            long color = flatColor.applyAsLong(i);
            boolean paired = count > 0 && colors[count - 1] == color && pair(corners, 4 * count - 4, triangles, 3 * i);
            if (color != 0 && !paired) {
                System.arraycopy(triangles, 3 * i, corners, 4 * count, 3);
                corners[4 * count + 3] = triangles[3 * i + 2];
                colors[count++] = color;
            }
        }
        return new Cells(Arrays.copyOf(corners, 4 * count), Arrays.copyOf(colors, count));
    }

    /** Adds a triangle to a cell that has only one, if the two share an edge. */
    private static boolean pair(int[] corners, int cell, int[] triangles, int triangle) {
        if (corners[cell + 2] != corners[cell + 3]) {
            return false;
        }
        for (int turn = 0; turn < 9; turn++) {
            int a = corners[cell + turn / 3];
            int b = corners[cell + (turn / 3 + 1) % 3];
            int c = corners[cell + (turn / 3 + 2) % 3];
            int d = triangles[triangle + turn % 3];
            int one = triangles[triangle + (turn + 1) % 3];
            int other = triangles[triangle + (turn + 2) % 3];
            if (d != c && ((one == a && other == c) || (one == c && other == a))) {
                System.arraycopy(new int[] {a, b, c, d}, 0, corners, cell, 4);
                return true;
            }
        }
        return false;
    }
}
