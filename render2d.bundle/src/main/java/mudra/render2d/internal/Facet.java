package mudra.render2d.internal;

import java.util.ArrayList;
import java.util.List;
import mudra.api.draw.Solids;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One flat side of a web: the triangle that touches its three balls. */
final class Facet implements Surface {
    /** A side that is seen more nearly edge on than this cosine hides behind the web's edges. */
    private static final double EDGE_ON = 0.03;

    /** A side that faces the viewer by more than this cosine is far from edge on. */
    private static final double FACE_ON = 0.2;

    /** Whether it is the web's only side in view, so that its edges' capsules show on their outer sides alone. */
    final boolean isLid;

    final double perColumn;
    private final Solids.Ball[] balls;
    private final Cone[] edges;
    private final Vector3d[] corners = new Vector3d[3];
    private final double perRow;

    private Facet(Solids.Ball[] balls, Vector3dc normal, boolean isLid) {
        this.balls = balls;
        this.isLid = isLid;
        edges = new Cone[3];
        for (int i = 0; i < 3; i++) {
            edges[i] = new Cone(balls[i], balls[(i + 1) % 3]);
            corners[i] = centre(balls[i]).fma(balls[i].radius(), normal);
        }
        perColumn = -normal.x() / normal.z();
        perRow = -normal.y() / normal.z();
    }

    /** Returns the sides that face the viewer: none, one, or both of a wedge seen from its thin end. */
    static List<Facet> facing(Solids.Ball a, Solids.Ball b, Solids.Ball c) {
        Vector3d toB = centre(b).sub(centre(a));
        Vector3d toC = centre(c).sub(centre(a));
        Vector3d square = toB.cross(toC, new Vector3d());
        // The part of the normal that lies in the centres' plane makes up for the unequal radii.
        Vector3d lean = toC.cross(square, new Vector3d())
                .mul(a.radius() - b.radius())
                .fma(a.radius() - c.radius(), square.cross(toB, new Vector3d()))
                .div(square.lengthSquared());
        double upright = Math.sqrt((1 - lean.lengthSquared()) / square.lengthSquared());
        List<Facet> facets = new ArrayList<>(2);
        for (int side = -1; side <= 1; side += 2) {
            Vector3d normal = lean.fma(side * upright, square, new Vector3d());
            // Balls in a row, or one inside another, give NaN and so no facet.
            if (normal.z > EDGE_ON) {
                boolean otherTurnsAway = 2 * lean.z < normal.z;
                facets.add(new Facet(new Solids.Ball[] {a, b, c}, normal, otherTurnsAway && normal.z > FACE_ON));
            }
        }
        return facets;
    }

    @Override
    public float depth(double px, double py) {
        return px >= bound(py, -1) && px <= bound(py, 1) ? (float) plane(px, py) : NOTHING;
    }

    @Override
    public Cone rim(double px, double py) {
        Cone nearest = edges[0];
        float highest = NOTHING;
        for (Cone edge : edges) {
            float depth = edge.depth(px, py);
            if (depth > highest) {
                highest = depth;
                nearest = edge;
            }
        }
        return nearest;
    }

    /** Returns the corner across from the edge that a cone is, or −1 if it is none. */
    int cornerFacing(Cone cone) {
        for (int i = 0; i < 3; i++) {
            if (Cone.same(cone.from, balls[i])) {
                int next = (i + 1) % 3;
                int last = (i + 2) % 3;
                return Cone.same(cone.to, balls[next]) ? last : Cone.same(cone.to, balls[last]) ? next : -1;
            }
        }
        return -1;
    }

    /** Returns a corner's {@link Cone#aside}. The index wraps after the third corner. */
    double aside(Cone cone, int corner) {
        return cone.aside(corners[corner % 3].x, corners[corner % 3].y);
    }

    /** Tells whether {@link Cone#aside} grows from the cone's edge of the triangle to the corner across from it. */
    boolean liesOnHighSide(Cone cone, int corner) {
        Vector3d from = corners[(corner + 1) % 3];
        Vector3d to = corners[(corner + 2) % 3];
        double turn = (corners[corner].x - from.x) * (to.y - from.y) - (corners[corner].y - from.y) * (to.x - from.x);
        return turn * ((to.x - from.x) * cone.axisX + (to.y - from.y) * cone.axisY) > 0;
    }

    double plane(double px, double py) {
        return corners[0].z + perColumn * (px - corners[0].x) + perRow * (py - corners[0].y);
    }

    double top() {
        return Math.min(corners[0].y, Math.min(corners[1].y, corners[2].y));
    }

    double bottom() {
        return Math.max(corners[0].y, Math.max(corners[1].y, corners[2].y));
    }

    /** Returns the triangle's last x in a row: on the left for −1, the right for 1. */
    double bound(double row, int side) {
        double furthest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < 3; i++) {
            Vector3d from = corners[i];
            Vector3d to = corners[(i + 1) % 3];
            if ((from.y <= row) != (to.y <= row)) {
                furthest = Math.max(furthest, side * (from.x + (row - from.y) * (to.x - from.x) / (to.y - from.y)));
            }
        }
        return side * furthest;
    }

    private static Vector3d centre(Solids.Ball ball) {
        return new Vector3d(ball.x(), ball.y(), ball.z());
    }
}
