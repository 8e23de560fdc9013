package mudra.format.artwork.internal.read;

import org.joml.Vector3d;

/** W3C's non-separable blends. A colour is red, green and blue from 0 to 1. */
final class Hsl {
    private Hsl() {}

    static Vector3d hue(Vector3d below, Vector3d above) {
        return colour(below, saturated(above, range(below)));
    }

    static Vector3d saturation(Vector3d below, Vector3d above) {
        return colour(below, saturated(below, range(above)));
    }

    /** Gives the upper colour the lower one's luminosity, and greys it as far as it must to stay in range. */
    static Vector3d colour(Vector3d below, Vector3d above) {
        double light = luminosity(below);
        double own = luminosity(above);
        double down = own - above.get(above.minComponent());
        double up = above.get(above.maxComponent()) - own;
        double kept = Math.min(down > light ? light / down : 1, up > 1 - light && up > 0 ? (1 - light) / up : 1);
        return new Vector3d(above).sub(own, own, own).mul(kept).add(light, light, light);
    }

    static double luminosity(Vector3d colour) {
        return 0.3 * colour.x + 0.59 * colour.y + 0.11 * colour.z;
    }

    private static Vector3d saturated(Vector3d colour, double saturation) {
        double least = colour.get(colour.minComponent());
        return new Vector3d(colour).sub(least, least, least).mul(range(colour) > 0 ? saturation / range(colour) : 0);
    }

    private static double range(Vector3d colour) {
        return colour.get(colour.maxComponent()) - colour.get(colour.minComponent());
    }
}
