package mudra.format.artwork.internal.read;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.color.ICC_ProfileRGB;
import java.util.Map;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;

/** Matrices from the linear light of one RGB space to that of sRGB. */
final class Primaries {
    /** From XYZ to the cone responses in which Bradford's method adapts one white to another. */
    private static final Matrix3dc CONES =
            new Matrix3d(0.8951, -0.7502, 0.0389, 0.2664, 1.7135, -0.0685, -0.1614, 0.0367, 1.0296);

    private static final double[] SRGB = {0.3127, 0.3290, 0.64, 0.33, 0.30, 0.60, 0.15, 0.06};

    /** Those of sRGB, BT.2020 and Display P3, by their numbers in ITU's H.273. */
    static final Map<Integer, double[]> CODED = Map.of(
            1, SRGB,
            9, new double[] {0.3127, 0.3290, 0.708, 0.292, 0.17, 0.797, 0.131, 0.046},
            12, new double[] {0.3127, 0.3290, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06});

    private Primaries() {}

    /** Takes the x and y of white, red, green and blue. */
    static Matrix3d toSrgb(double[] chromaticities) {
        return adapted(SRGB).invert().mul(adapted(chromaticities));
    }

    static Matrix3d toSrgb(ICC_ProfileRGB profile) {
        return toXyz((ICC_ProfileRGB) ICC_Profile.getInstance(ColorSpace.CS_sRGB))
                .invert()
                .mul(toXyz(profile));
    }

    private static Matrix3d toXyz(ICC_ProfileRGB profile) {
        float[][] rows = profile.getMatrix();
        Matrix3d matrix = new Matrix3d();
        for (int row = 0; row < 3; row++) {
            matrix.setRow(row, rows[row][0], rows[row][1], rows[row][2]);
        }
        return matrix;
    }

    /** Returns the matrix to cone responses, each as a share of the space's own white. */
    private static Matrix3d adapted(double[] xy) {
        Matrix3d toCones = CONES.mul(new Matrix3d(xyz(xy, 2), xyz(xy, 4), xyz(xy, 6)), new Matrix3d());
        Vector3d white = CONES.transform(xyz(xy, 0));
        Vector3d strengths = toCones.invert(new Matrix3d()).transform(white, new Vector3d());
        return toCones.scale(strengths).scaleLocal(1 / white.x, 1 / white.y, 1 / white.z);
    }

    private static Vector3d xyz(double[] xy, int at) {
        return new Vector3d(xy[at], xy[at + 1], 1 - xy[at] - xy[at + 1]);
    }
}
