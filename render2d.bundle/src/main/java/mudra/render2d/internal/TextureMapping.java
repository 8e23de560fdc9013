package mudra.render2d.internal;

/** Where the pixels of one cell lie on a mesh's sheets, in fixed point. */
final class TextureMapping {
    /** How closely one plane must hold a cell's corners, in texels. On the hardest edge that is 2 levels of 255. */
    private static final double MOST_SLIP = 1.0 / 128;

    long uPerColumn;
    long vPerColumn;

    private final Plane plane = new Plane();
    private long uPerRow;
    private long vPerRow;

    // At the picture's first pixel. Sums may overflow on the way from there, but come out right.
    private long u;
    private long v;

    /** Follows the scanner's cell, given one of its pixels. Returns false if its two triangles need a map each. */
    boolean fit(CellScanner scanner, float[] places, int column, int row) {
        double slip = scanner.fit(plane, places, 2, 0);
        uPerColumn = BakedTexture.fixed(plane.perColumn);
        uPerRow = BakedTexture.fixed(plane.perRow);
        u = BakedTexture.fixed(plane.at(column, row)) - column * uPerColumn - row * uPerRow;
        slip += scanner.fit(plane, places, 2, 1);
        vPerColumn = BakedTexture.fixed(plane.perColumn);
        vPerRow = BakedTexture.fixed(plane.perRow);
        v = BakedTexture.fixed(plane.at(column, row)) - column * vPerColumn - row * vPerRow;
        return slip <= MOST_SLIP;
    }

    long u(int column, int row) {
        return u + row * uPerRow + column * uPerColumn;
    }

    long v(int column, int row) {
        return v + row * vPerRow + column * vPerColumn;
    }
}
