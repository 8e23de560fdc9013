package mudra.puppet.internal.motion;

import java.util.List;
import mudra.api.rig.Bone;
import mudra.kinematics.Scalars;
import mudra.puppet.internal.fit.LoadedMesh;
import mudra.puppet.internal.fit.Outfit;
import mudra.puppet.internal.format.DrawnJoint;
import mudra.puppet.internal.format.GuideLine;
import mudra.puppet.internal.format.MeshMotion;
import mudra.puppet.internal.format.MeshSpec;
import org.joml.Vector3d;

/**
 * Where a forearm's artwork meets the solid wrist that is drawn with the hand.
 *
 * @param skin whether the artwork is the bare arm, which runs into the wrist; anything else lies over it
 * @param radius the forearm's, in metres
 */
public record Wrist(boolean skin, double radius) {
    /** The share of the forearm that is drawn with the hand on a bare arm. */
    public static final double BARE = 0.25;

    /** A long sleeve ends this share of the forearm above the wrist, so that the hand bends on skin, clear of the cuff. */
    public static final double SHOWN = 0.19;

    /** A cuff further than this share of the forearm from the wrist leaves the arm bare. */
    private static final double LONG_SLEEVE = 0.1;
    /** Skin sinks into the wrist over this share of the forearm, and narrows by this share as it does. */
    private static final double SINKING = 0.07;

    private static final double TAPER = 0.2;

    /** Cloth stands this many radii before the bone, so that the solid wrist does not come through it. */
    private static final double CLOTH = 1.5;

    static Wrist of(LoadedMesh loadedMesh, Outfit outfit) {
        return new Wrist(loadedMesh.wearable().figure() != null, outfit.figure().forearmRadius());
    }

    /** Tells whether a sleeve comes down to the wrist. */
    public static boolean isCuffed(List<LoadedMesh> loadedMeshes) {
        return loadedMeshes.stream().anyMatch(Wrist::reachesWrist);
    }

    private static boolean reachesWrist(LoadedMesh loadedMesh) {
        MeshSpec spec = loadedMesh.spec();
        if (spec.motion() != MeshMotion.CUFF) {
            return false;
        }
        GuideLine cuff = loadedMesh.wearable().line("cuff");
        DrawnJoint hand = loadedMesh.wearable().joint(Bone.hand(spec.side()));
        Vector3d toElbow = loadedMesh
                .wearable()
                .joint(Bone.lowerArm(spec.side()))
                .position()
                .sub(hand.position());
        double x = (spec.mirrored() ? -cuff.middle() : cuff.middle()) - hand.x();
        return toElbow.dot(x, cuff.chord(cuff.middle()) - hand.y(), 0) < LONG_SLEEVE * toElbow.lengthSquared();
    }

    /** Returns how far a vertex moves down the arm, across it and forward, at a share of the way to the hand. */
    Vector3d shift(double share, double across, Vector3d dest) {
        double start = 1 - BARE;
        double over = radius * Scalars.smoothstep(start - BARE, start - SINKING, share);
        double sunk = skin ? Scalars.smoothstep(start, start + SINKING, share) : 0;
        // Skin need only cover the edge of the wrist's end, where the ink of the two must join.
        return dest.set(
                0,
                -across * TAPER * sunk,
                skin ? over * (0.5 - sunk) : CLOTH * radius * Scalars.smoothstep(0, 0.5, share));
    }
}
