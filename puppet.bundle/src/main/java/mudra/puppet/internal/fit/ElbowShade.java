package mudra.puppet.internal.fit;

import java.nio.IntBuffer;
import java.util.List;
import java.util.Optional;
import mudra.api.draw.Layer;
import mudra.api.draw.Picture;
import mudra.api.draw.Texture;
import mudra.api.rig.Bone;
import mudra.kinematics.Scalars;
import mudra.puppet.internal.format.BoneNames;
import mudra.puppet.internal.format.DrawnJoint;
import mudra.puppet.internal.format.MeshMotion;
import mudra.puppet.internal.format.MeshSpec;
import mudra.puppet.internal.format.Wearable;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * The shadow tone around an elbow, which parts a forearm that comes forward from its upper arm and its hand. Places are in texels.
 *
 * @param dark where the tone is whole
 * @param lit where it has faded out
 */
record ElbowShade(Vector2dc dark, Vector2dc lit) {
    /** The tone fades between these shares of an upper arm from the elbow, so that the shoulder still joins the trunk. */
    private static final double UPPER_DARK = 0.3;

    private static final double UPPER_LIT = 0.9;

    /** On a forearm it is gone before the solid wrist starts. */
    private static final double LOWER_DARK = -0.1;

    private static final double LOWER_LIT = 0.72;

    /** Returns nothing for a mesh that is not on the front of an arm. {@code corner} is where its texture starts, in metres as drawn. */
    static Optional<ElbowShade> of(Wearable wearable, MeshSpec spec, Vector2dc corner, double density) {
        if (spec.motion() != MeshMotion.LIMB && spec.motion() != MeshMotion.CUFF) {
            return Optional.empty();
        }
        boolean upper = BoneNames.carrier(spec.bone()) == Bone.upperArm(spec.side());
        Vector2d elbow = texel(wearable.joint(Bone.lowerArm(spec.side())), corner, density);
        Vector2d end =
                texel(wearable.joint(upper ? Bone.upperArm(spec.side()) : Bone.hand(spec.side())), corner, density);
        return Optional.of(new ElbowShade(
                elbow.lerp(end, upper ? UPPER_DARK : LOWER_DARK, new Vector2d()),
                elbow.lerp(end, upper ? UPPER_LIT : LOWER_LIT, new Vector2d())));
    }

    private static Vector2d texel(DrawnJoint joint, Vector2dc corner, double density) {
        return new Vector2d(joint.x() - corner.x(), corner.y() - joint.y()).mul(density);
    }

    /** Paints each layer that has a shadow tone in that tone. It is clear under the others, so that lines stay as they are. */
    Layer over(List<Layer> layers, List<Optional<Integer>> tones) {
        Picture picture = new Picture(
                layers.get(0).texture().width(), layers.get(0).texture().height());
        int[] pixels = picture.pixels();
        for (int layer = 0; layer < layers.size(); layer++) {
            IntBuffer texels = layers.get(layer).texture().texels();
            Optional<Integer> tone = tones.get(layer);
            for (int i = 0; i < pixels.length; i++) {
                // A fill's soft edge is covered whole, or it would show through as a light line.
                int cover = Math.min(255, (texels.get(i) >>> 24) * (tone.isPresent() ? 16 : 1));
                int left = (pixels[i] >>> 24) * (255 - cover) / 255;
                pixels[i] = tone.isPresent() && cover > 0
                        ? withAlpha(tone.get(), left + cover)
                        : withAlpha(pixels[i], left);
            }
        }
        fade(picture);
        return new Layer(new Texture(picture), null, false);
    }

    private void fade(Picture picture) {
        int[] pixels = picture.pixels();
        Vector2d way = lit.sub(dark, new Vector2d()).div(lit.distanceSquared(dark));
        for (int y = 0, i = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++, i++) {
                double along = way.x * (x - dark.x()) + way.y * (y - dark.y());
                pixels[i] = withAlpha(pixels[i], (int) ((pixels[i] >>> 24) * Scalars.smoothstep(1, 0, along)));
            }
        }
    }

    private static int withAlpha(int color, int alpha) {
        return (alpha << 24) | (color & 0xFFFFFF);
    }
}
