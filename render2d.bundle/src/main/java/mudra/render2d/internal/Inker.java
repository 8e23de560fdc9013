package mudra.render2d.internal;

import mudra.api.draw.Solids;

/**
 * Draws the lines of solids. The grid only says between which two samples a line passes; its exact place and direction
 * come from the capsules, so it is smooth and even on a coarse grid.
 */
final class Inker {
    /** Between these steps in depth, in metres, a line within one surface swells from nothing to its full width. */
    private static final double FAINTEST_STEP = 0.002;

    private static final double FULL_STEP = 0.009;

    /** The width of lines inside the silhouette, as a share of its own. */
    static final double INNER_WIDTH = 0.85;

    /** The line between two hands is heavier than any within one, so that a viewer can tell whose each finger is. */
    static final double BETWEEN_HANDS = 1.7;

    /** It has that weight once the far hand is this many metres behind, so that meshed fingers are no scribble. */
    private static final double HANDS_APART = 0.03;

    private static final int BISECTIONS = 4;

    /** Half the length of a dab, in samples: enough to meet the next. */
    private static final double DAB = 0.6;

    /** The ways to a sample's neighbours: right, down, left and up. */
    private static final int[] SIDE_X = {1, 0, -1, 0};

    private static final int[] SIDE_Y = {0, 1, 0, -1};

    private final SolidGrid grid;
    private final double halfWidth;
    private final double faintestStep;

    Inker(SolidGrid grid, double width) {
        this.grid = grid;
        this.halfWidth = width / 2;
        faintestStep = FAINTEST_STEP * grid.samplesPerMetre;
    }

    void outline() {
        for (int y = grid.clip.top(); y < grid.clip.bottom(); y++) {
            outline(y);
        }
    }

    void crease(Solids.Crease crease) {
        Cone line = grid.project(crease.from(), crease.to());
        Strip strip = Strip.around(line, 0.5, grid.clip);
        for (int y = strip.top; y < strip.bottom; y++) {
            for (int x = strip.from(y), to = strip.to(y); x < to; x++) {
                if (grid.shows(y * grid.width + x, crease.parts())) {
                    double t = line.along(x, y);
                    double half = line.radius + t * line.dr;
                    double cover = Math.min(2 * half, Cone.unit(0.5 - line.outside(x, y, t)));
                    darken(y * grid.width + x, (int) (Cone.unit(crease.opacity()) * cover * 255));
                }
            }
        }
    }

    /** Finds the borders between each sample of a row and the next ones, to its right and below. */
    private void outline(int y) {
        int[] ids = grid.ids;
        int width = grid.width;
        int start = y * width;
        for (int i = start + grid.rows.from(y), end = start + grid.rows.to(y); i < end; i++) {
            int id = ids[i];
            if (id == SolidGrid.EMPTY) {
                continue;
            }
            int sides = (ids[i + 1] != id ? 1 : 0)
                    | (ids[i + width] != id ? 2 : 0)
                    | (ids[i - 1] == SolidGrid.EMPTY ? 4 : 0)
                    | (ids[i - width] == SolidGrid.EMPTY ? 8 : 0);
            for (; sides != 0; sides &= sides - 1) {
                int side = Integer.numberOfTrailingZeros(sides);
                cross(i - start, y, SIDE_X[side], SIDE_Y[side]);
            }
        }
    }

    /** Looks at the border between a capsule's sample and a neighbour that shows something else. */
    private void cross(int x, int y, int dx, int dy) {
        int here = y * grid.width + x;
        int there = here + dy * grid.width + dx;
        float step = grid.depth[there] - grid.depth[here];
        // Most borders lie within one smooth surface.
        if (Math.abs(step) < faintestStep && grid.piece(grid.ids[here]).joins(grid.piece(grid.ids[there]))) {
            return;
        }
        int turned = step > 0 ? 1 : 0;
        edge(x + turned * dx, y + turned * dy, dx - 2 * turned * dx, dy - 2 * turned * dy);
    }

    /** Inks the border from the nearer of two samples to the other. */
    private void edge(int x, int y, int dx, int dy) {
        int there = (y + dy) * grid.width + x + dx;
        CapsuleSurface piece = grid.piece(grid.ids[y * grid.width + x]);
        CapsuleSurface back = grid.ids[there] == SolidGrid.EMPTY ? null : grid.piece(grid.ids[there]);
        boolean joined = back != null && piece.joins(back);
        Cone front = piece.surface.rim(x, y);
        if (front.depth(x + dx, y + dy) != Surface.NOTHING
                || (piece.surface instanceof Facet facet && facet.depth(x + dx, y + dy) != Surface.NOTHING)) {
            if (back != null && !joined) {
                intersection(piece.surface, back.surface, x, y, dx, dy);
            }
            return;
        }
        double t = front.along(x + dx / 2.0, y + dy / 2.0);
        if (t == 0 && piece.open) {
            return;
        }
        double inside = front.outside(x, y, t);
        double share = Cone.unit(inside / Math.min(-1e-9, inside - front.outside(x + dx, y + dy, t)));
        double px = x + share * dx;
        double py = y + share * dy;
        double weight = back == null ? 1 : INNER_WIDTH;
        if (back != null && (joined || piece.meetsOtherHand(back))) {
            float behind = Math.max(back.surface.depth(px, py), grid.depth[there]);
            double step = (front.z + t * front.dz - behind) / grid.samplesPerMetre;
            weight = joined
                    ? weight * Cone.smoothstep(FAINTEST_STEP, FULL_STEP, step)
                    : weight + (BETWEEN_HANDS - weight) * Cone.smoothstep(0, HANDS_APART, step);
        }
        if (weight > 0) {
            dab(front, t, px, py, weight, DAB);
        }
    }

    private void intersection(Surface front, Surface back, int x, int y, int dx, int dy) {
        double share = 0.5;
        double stride = 0.25;
        for (int i = 0; i < BISECTIONS; i++, stride /= 2) {
            double px = x + share * dx;
            double py = y + share * dy;
            share += front.depth(px, py) > back.depth(px, py) ? stride : -stride;
        }
        Cone rim = front.rim(x, y);
        dab(rim, rim.along(x, y), x + share * dx, y + share * dy, INNER_WIDTH, DAB / 2);
    }

    /** Puts a short stroke at a place, along the outline of the cone's ball at {@code t}. */
    private void dab(Cone cone, double t, double px, double py, double weight, double length) {
        double alongX = cone.y + t * cone.dy - py;
        double alongY = px - cone.x - t * cone.dx;
        double norm = 1 / Math.sqrt(alongX * alongX + alongY * alongY + 1e-12);
        alongX *= norm;
        alongY *= norm;
        float rim = (float) (cone.z + t * cone.dz);
        double half = halfWidth * weight;
        double reach = half + 0.5;
        int left = grid.clip.column(px - reach - Math.abs(alongX) * length);
        int right = grid.clip.column(px + reach + Math.abs(alongX) * length);
        int bottom = grid.clip.row(py + reach + Math.abs(alongY) * length);
        int most = (int) (255 * Math.min(1, 2 * half));
        int y = grid.clip.row(py - reach - Math.abs(alongY) * length);
        // As in SolidScanner, short loops count in doubles.
        for (double row = y; row < bottom; row++, y++) {
            grid.rows.include(y, left, right);
            double across = (left - px) * alongY - (row - py) * alongX;
            double along = (left - px) * alongX + (row - py) * alongY;
            int i = y * grid.width + left;
            for (double rest = right - left; rest > 0; rest--, i++) {
                double past = Math.abs(along) - length;
                double beyond = (past + Math.abs(past)) / 2;
                double squared = across * across + beyond * beyond;
                if (squared < reach * reach) {
                    darken(i, Math.min(most, (int) ((reach - Math.sqrt(squared)) * 255)));
                    // The line's soft edge would bring the skin under it forward too.
                    if (rim > grid.inkDepth[i] && (grid.ids[i] == SolidGrid.EMPTY || squared < half * half)) {
                        grid.inkDepth[i] = rim;
                    }
                }
                across += alongY;
                along += alongX;
            }
        }
    }

    /** {@code cover} is out of 255. */
    private void darken(int sample, int cover) {
        grid.ink[sample] = (byte) Math.max(grid.ink[sample] & 0xFF, cover);
    }
}
