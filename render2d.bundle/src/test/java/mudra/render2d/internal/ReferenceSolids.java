package mudra.render2d.internal;

import java.util.ArrayList;
import java.util.List;
import mudra.api.draw.Solids;
import org.jspecify.annotations.Nullable;

/**
 * Paints solids over distant cloth as {@link Scenes#CAMERA} sees them, slowly: every shape is tried at every place, lines
 * are found on a much finer grid, and the shadow is exact at each pixel. Lengths are in pixels, which are millimetres.
 */
final class ReferenceSolids {
    private static final int FINE = 6;

    /** What shows at a place. */
    record Hit(Solids.Capsule capsule, float depth) {}

    private record Shape(Surface surface, Solids.Capsule capsule) {}

    private record Dot(double x, double y, double halfWidth) {}

    private final Solids solids;
    private final int samples;
    private final double inkWidth;
    private final List<Shape> shapes = new ArrayList<>();
    private final List<Dot> dots = new ArrayList<>();

    /** {@code samples} are those along a pixel's side. No capsule may be open. */
    ReferenceSolids(Solids solids, int samples) {
        this.solids = solids;
        this.samples = samples;
        inkWidth = solids.finish().inkWidth() * 1000;
        for (Solids.Web web : solids.webs()) {
            Facet.facing(project(web.edge().from()), project(web.edge().to()), project(web.corner()))
                    .forEach(facet -> shapes.add(new Shape(facet, web.edge())));
        }
        solids.capsules().forEach(capsule -> shapes.add(new Shape(cone(capsule.from(), capsule.to()), capsule)));
    }

    /** Returns null where there is nothing. */
    @Nullable
    Hit hit(double x, double y) {
        Hit nearest = null;
        for (Shape shape : shapes) {
            float depth = shape.surface.depth(x, y);
            if (depth > (nearest == null ? Surface.NOTHING : nearest.depth)) {
                nearest = new Hit(shape.capsule, depth);
            }
        }
        return nearest;
    }

    /** Returns one channel of the picture, from 0 to 255. {@code shift} is that of its bits in a colour. */
    double[] paint(int cloth, int shift) {
        if (dots.isEmpty()) {
            findLines();
        }
        double[] pixels = new double[Scenes.SIZE * Scenes.SIZE];
        int side = Scenes.SIZE * samples;
        for (int row = 0; row < side; row++) {
            double y = (row + 0.5) / samples;
            List<Dot> near = dots.stream()
                    .filter(dot -> Math.abs(dot.y - y) < inkWidth + 1)
                    .toList();
            for (int column = 0; column < side; column++) {
                double x = (column + 0.5) / samples;
                Hit hit = hit(x, y);
                double value = hit == null
                        ? channel(cloth, shift) * (1 - shadow(x, y) * (shift == 16 ? 44 : 58) / 255)
                        : skin(hit, x, y, shift);
                double ink = hit == null ? 0 : creases(hit, x, y);
                for (Dot dot : near) {
                    if (Math.abs(dot.x - x) < inkWidth + 1) {
                        ink = Math.max(ink, cover(Math.hypot(dot.x - x, dot.y - y), dot.halfWidth));
                    }
                }
                pixels[row / samples * Scenes.SIZE + column / samples] +=
                        mix(value, channel(solids.finish().ink(), shift), ink) / (samples * samples);
            }
        }
        return pixels;
    }

    private void findLines() {
        double step = 1.0 / FINE;
        for (int row = -2 * FINE; row < (Scenes.SIZE + 2) * FINE; row++) {
            for (int column = -2 * FINE; column < (Scenes.SIZE + 2) * FINE; column++) {
                Hit here = hit(column * step, row * step);
                addDot((column + 0.5) * step, row * step, here, hit((column + 1) * step, row * step));
                addDot(column * step, (row + 0.5) * step, here, hit(column * step, (row + 1) * step));
            }
        }
    }

    private void addDot(double x, double y, @Nullable Hit one, @Nullable Hit other) {
        double weight = (one == null) == (other == null) ? 0 : 1;
        if (one != null && other != null && !one.capsule.equals(other.capsule)) {
            weight = 0.85 * (apart(one, other) ? 1 : Cone.smoothstep(2, 9, Math.abs(one.depth - other.depth) - 1));
        }
        if (weight > 0) {
            dots.add(new Dot(x, y, weight * inkWidth / 2));
        }
    }

    private double skin(Hit hit, double x, double y, int shift) {
        double shade = 0;
        double sheen = 0;
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                int tone = tone(x + across / (double) samples, y + down / (double) samples);
                double weight = (2 - Math.abs(across)) * (2 - Math.abs(down)) / 16.0;
                shade += tone < 0 ? weight : 0;
                sheen += tone > 0 ? weight : 0;
            }
        }
        double under = hit.capsule.underside().stream()
                .mapToDouble(ramp -> Cone.unit(
                        (x * ramp.x() + (Scenes.SIZE - y) * ramp.y() + hit.depth * ramp.z()) / 1000 + ramp.offset()))
                .min()
                .orElse(0);
        Solids.Finish finish = solids.finish();
        double lit = mix(channel(finish.skin().first(), shift), channel(finish.sheen(), shift), sheen);
        double dark = mix(
                channel(finish.skin().second(), shift),
                channel(finish.underside().second(), shift),
                under);
        double value = mix(mix(lit, channel(finish.underside().first(), shift), under), dark, shade);
        for (Solids.Patch patch : solids.patches()) {
            if (patch.part() == hit.capsule.part()) {
                double outside = cone(patch.from(), patch.to()).outsideInSpace(x, y, hit.depth) * samples;
                value = mix(value, channel(patch.color(), shift), Cone.unit(0.5 - outside));
                double rim = 0.55 * Cone.unit(0.22 * inkWidth * samples + 0.5 - Math.abs(outside));
                value = mix(value, channel(finish.ink(), shift), rim);
            }
        }
        return value;
    }

    /** Returns −1 for the shadow tone, 1 for the sheen, and 0 for neither. */
    private int tone(double x, double y) {
        double farX = Math.round(6 * samples * SolidTones.LIGHT_X) / (double) samples;
        double farY = Math.round(6 * samples * SolidTones.LIGHT_Y) / (double) samples;
        Hit hit = hit(x, y);
        if (hit == null) {
            return 0;
        }
        Hit after = hit(x + farX, y + farY);
        Hit before = hit(x - farX, y - farY);
        if (after == null || (apart(hit, after) && after.depth < hit.depth + 4.8)) {
            return -1;
        }
        return before == null ? 1 : !apart(hit, before) ? 0 : before.depth > hit.depth + 4.8 ? -1 : 1;
    }

    private double creases(Hit hit, double x, double y) {
        double ink = 0;
        for (Solids.Crease crease : solids.creases()) {
            if ((crease.parts() >>> hit.capsule.part() & 1) != 0) {
                Cone line = cone(crease.from(), crease.to());
                double t = line.along(x, y);
                double half = line.radius + t * line.dr;
                ink = Math.max(ink, crease.opacity() * cover(line.outside(x, y, t) + half, half));
            }
        }
        return ink;
    }

    private double shadow(double x, double y) {
        List<Cone> casters = new ArrayList<>();
        solids.capsules().forEach(capsule -> casters.add(new Cone(moved(capsule.from()), moved(capsule.to()))));
        for (Solids.Web web : solids.webs()) {
            Solids.Ball a = web.edge().from();
            Solids.Ball b = web.edge().to();
            Solids.Ball middle = new Solids.Ball(
                    (a.x() + b.x()) / 2, (a.y() + b.y()) / 2, (a.z() + b.z()) / 2, (a.radius() + b.radius()) / 2);
            casters.add(new Cone(moved(middle), moved(web.corner())));
        }
        return casters.stream()
                .mapToDouble(cone -> Cone.smoothstep(9, -9, cone.outside(x, y, cone.along(x, y))))
                .max()
                .orElse(0);
    }

    private Solids.Ball moved(Solids.Ball ball) {
        double by = Math.min(0.04, 0.008 + 0.075 * Math.max(0, ball.z() - solids.shadowPlane()));
        return project(new Solids.Ball(
                ball.x() + by * SolidTones.LIGHT_X, ball.y() - by * SolidTones.LIGHT_Y, ball.z(), ball.radius()));
    }

    private double cover(double distance, double half) {
        return Math.min(2 * half * samples, Cone.unit((half - distance) * samples + 0.5));
    }

    private static boolean apart(Hit one, Hit other) {
        int a = one.capsule.part();
        int b = other.capsule.part();
        return a != b && ((one.capsule.joins() >>> b | other.capsule.joins() >>> a) & 1) == 0;
    }

    private static Cone cone(Solids.Ball from, Solids.Ball to) {
        return new Cone(project(from), project(to));
    }

    private static Solids.Ball project(Solids.Ball ball) {
        return new Solids.Ball(
                Scenes.CAMERA.column(ball.x()), Scenes.CAMERA.row(ball.y()), ball.z() * 1000, ball.radius() * 1000);
    }

    static double channel(int color, int shift) {
        return (color >> shift) & 0xFF;
    }

    private static double mix(double from, double to, double share) {
        return from + share * (to - from);
    }
}
