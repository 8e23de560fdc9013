package mudra.puppet.internal.format;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import mudra.api.base.Side;
import mudra.api.draw.ColorPair;
import mudra.api.draw.Recolor;
import org.jspecify.annotations.Nullable;

/**
 * A mesh as a body or an item describes it.
 *
 * @param place its file and line
 * @param part the name by which an item can hide it; may be empty
 * @param bones the base bones that it follows
 * @param ownBones the bones of the wearable's own that bend it
 * @param rooted whether it names a base bone too, and so blends from that into its own bones
 * @param depth from 0 at the back to 1000
 * @param lift how far it stands out from the head, in metres
 * @param mirrored whether this is the mirror image of the artwork
 * @param clip the name of the mesh that masks it; may be empty
 * @param shows the morphs whose weighted sum is its opacity; empty if it always shows
 */
public record MeshSpec(
        String place,
        String name,
        String part,
        List<String> bones,
        List<String> ownBones,
        boolean rooted,
        MeshMotion motion,
        double depth,
        double lift,
        boolean mirrored,
        boolean drawn,
        String clip,
        Map<String, Double> shows,
        List<LayerSpec> layers) {
    public static final int FRONTMOST = 1000;

    /**
     * One layer of a mesh.
     *
     * @param art the artwork's name for it
     * @param colors the name of the pair that it takes, if it has {@code painted} colours
     */
    public record LayerSpec(
            String art, String colors, @Nullable ColorPair painted, Recolor.Mode mode, boolean slides) {}

    public String bone() {
        return bones.get(0);
    }

    /** A mesh on a bone of the midline counts as left, and its mirror image as right. */
    public Side side() {
        return BoneNames.side(bone()).orElse(mirrored ? Side.RIGHT : Side.LEFT);
    }

    MeshSpec mirror() {
        Map<String, Double> swapped = new TreeMap<>();
        shows.forEach((morph, weight) -> swapped.put(
                morph.endsWith("Left") ? morph.replaceFirst("Left$", "Right") : morph.replaceFirst("Right$", "Left"),
                weight));
        return new MeshSpec(
                place,
                name,
                part,
                bones.stream().map(BoneNames::mirror).toList(),
                ownBones.stream().map(OwnBone::mirrorName).toList(),
                rooted,
                motion,
                depth,
                lift,
                true,
                drawn,
                clip,
                swapped,
                layers);
    }
}
