package mudra.puppet.internal.hands;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mudra.api.draw.Perspective;
import mudra.api.draw.Solids;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Gathers one frame's shapes, and puts them into perspective. */
final class Shapes {
    private static final Vector3dc X = new Vector3d(1, 0, 0);
    private static final Vector3dc Y = new Vector3d(0, 1, 0);

    private final Perspective perspective;
    private final List<Solids.Capsule> capsules = new ArrayList<>();
    private final List<Solids.Web> webs = new ArrayList<>();
    private final Set<Set<HandBall>> webEdges = new HashSet<>();
    private final List<Solids.Patch> patches = new ArrayList<>();
    private final List<Solids.Crease> creases = new ArrayList<>();

    Shapes(Perspective perspective) {
        this.perspective = perspective;
    }

    void capsule(HandBall from, HandBall to, int part, long joins, List<Solids.Ramp> underside) {
        capsules.add(new Solids.Capsule(ball(from), ball(to), part, joins, underside, false));
    }

    /** Adds a rounded, solid triangle. Neighbours share their edges. */
    void slab(HandBall a, HandBall b, HandBall c, int part, List<Solids.Ramp> underside) {
        HandBall[] corners = {a, b, c};
        for (int i = 0; i < 3; i++) {
            HandBall next = corners[(i + 1) % 3];
            if (webEdges.add(new HashSet<>(List.of(corners[i], next)))) {
                capsule(corners[i], next, part, 0, underside);
            }
        }
        webs.add(new Solids.Web(new Solids.Capsule(ball(a), ball(b), part, 0, underside, false), ball(c)));
    }

    /** Adds a stretch of an arm, whose first end is open if artwork carries it on. */
    void limb(HandBall end, HandBall other, int part, boolean open) {
        capsules.add(new Solids.Capsule(ball(end), ball(other), part, 0, List.of(), open));
    }

    void patch(HandBall from, HandBall to, int part, int color) {
        patches.add(new Solids.Patch(ball(from), ball(to), part, color));
    }

    void crease(HandBall from, HandBall to, long parts, double opacity) {
        creases.add(new Solids.Crease(ball(from), ball(to), parts, opacity));
    }

    /** Returns a ramp that rises from 0 to 1 between two distances from a ball's centre, along a unit vector. */
    Solids.Ramp ramp(HandBall origin, Vector3dc way, double from, double to) {
        // Perspective shears space, so the plane is carried over by three of its points.
        HandBall start = origin.moved(way, from);
        Vector3d one =
                way.cross(Math.abs(way.x()) < 0.5 ? X : Y, new Vector3d()).normalize();
        Vector3d zero = drawn(start);
        Vector3d rise = drawn(start.moved(one, origin.radius()))
                .sub(zero)
                .cross(drawn(start.moved(way.cross(one, new Vector3d()), origin.radius()))
                        .sub(zero));
        rise.div(rise.dot(drawn(origin.moved(way, to)).sub(zero)));
        return new Solids.Ramp(rise.x, rise.y, rise.z, -rise.dot(zero));
    }

    Solids solids(Solids.Finish finish) {
        return new Solids(capsules, webs, patches, creases, finish, perspective.plane());
    }

    private Vector3d drawn(HandBall knot) {
        return perspective.project(new Vector3d(knot.centre()));
    }

    private Solids.Ball ball(HandBall knot) {
        Vector3d centre = drawn(knot);
        return new Solids.Ball(centre.x, centre.y, centre.z, knot.radius() * perspective.scale(centre.z));
    }
}
