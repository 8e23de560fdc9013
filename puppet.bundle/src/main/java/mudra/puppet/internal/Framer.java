package mudra.puppet.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mudra.api.draw.Box;
import mudra.api.puppet.Framing;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.puppet.internal.fit.Fit;
import mudra.puppet.internal.fit.LoadedMesh;
import mudra.puppet.internal.fit.Outfit;
import mudra.puppet.internal.format.MeshMotion;
import mudra.puppet.internal.format.Oval;
import mudra.puppet.internal.motion.BaseMounts;
import mudra.puppet.internal.swing.Armature;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/** Finds what one framing shows of a dressed body, with room for all that swings or loops. */
final class Framer {
    /** The space left round the figure, in head radii. */
    private static final double MARGIN = 0.2;
    /** The signing framing ends this share of the trunk below the hip joint, since a low hand is drawn lower still. */
    private static final double BELOW_HIPS = 0.05;

    /** The resting arms reach this many shoulder offsets to each side. */
    private static final double ARMS_WIDTH = 1.6;

    /** All that a mesh can cover, where its wearable draws it. */
    private record Sweep(LoadedMesh loadedMesh, Box box) {}

    private final BaseMounts mounts;
    private final double margin;
    private final List<Sweep> sweeps = new ArrayList<>();
    private final Box rest;

    Framer(Framing framing, Outfit outfit, List<LoadedMesh> loadedMeshes, Armature armature) {
        mounts = new BaseMounts(outfit);
        Oval head = outfit.figure().head();
        margin = MARGIN * head.width();
        Box skull = new Box(
                head.x() - head.width(), head.y() - head.height(), head.x() + head.width(), head.y() + head.height());
        double hips = Math.min(outfit.figure().joint(Bone.HIPS).y(), skull.minY());
        double waist = hips - BELOW_HIPS * (outfit.figure().joint(Bone.NECK).y() - hips);
        double bottom =
                switch (framing) {
                    case FACE -> skull.minY() - 2.5 * margin;
                    case SIGNING, HANDS -> waist;
                    case FULL -> Double.NEGATIVE_INFINITY;
                };
        boolean wide = framing == Framing.SIGNING || framing == Framing.FULL;
        List<Armature.Stance> stances = armature.extremes();
        Box all = skull;
        for (LoadedMesh loadedMesh : loadedMeshes) {
            MeshMotion.Region region = loadedMesh.spec().motion().region();
            Fit fit = outfit.fit(loadedMesh.wearable(), loadedMesh.spec().bone());
            boolean moves = !loadedMesh.spec().ownBones().isEmpty();
            Box box = extent(loadedMesh, moves ? stances : stances.subList(0, 1), fit, bottom)
                    .orElse(null);
            if (box != null && (region == MeshMotion.Region.HEAD || (wide && region == MeshMotion.Region.BODY))) {
                all = all.union(new Box(fit.x(box.minX()), fit.y(box.minY()), fit.x(box.maxX()), fit.y(box.maxY())));
            }
            if (box != null && wide && moves) {
                sweeps.add(new Sweep(loadedMesh, box));
            }
        }
        double top = all.maxY() + margin;
        double side = Math.max(
                ARMS_WIDTH * Math.abs(outfit.figure().joint(Bone.LEFT_UPPER_ARM).x()),
                Math.max(all.maxX(), -all.minX()) + margin);
        rest = switch (framing) {
            case FACE -> new Box(all.minX() - margin, bottom, all.maxX() + margin, top);
            case SIGNING -> new Box(-side, waist, side, top);
            case HANDS -> new Box(-side / 2, (hips + skull.minY()) / 2, side / 2, skull.minY() + margin);
            case FULL -> new Box(-side, Math.min(Math.min(0, hips), all.minY()) - margin, side, top);
        };
    }

    /** Returns a box, as drawn, round what a mesh has above a height on the body. */
    private static Optional<Box> extent(LoadedMesh loadedMesh, List<Armature.Stance> stances, Fit fit, double bottom) {
        Box box = null;
        for (Armature.Stance stance : stances) {
            LoadedMesh bent = stance.bend(loadedMesh);
            for (int i = 0; i < bent.vertexCount(); i++) {
                if (fit.y(bent.y(i)) >= bottom) {
                    Box vertex = Box.around(bent.x(i), bent.y(i), 0);
                    box = box == null ? vertex : box.union(vertex);
                }
            }
        }
        return Optional.ofNullable(box);
    }

    Box atRest() {
        return rest;
    }

    /** The view grows upwards and to the sides: a framing cuts the figure off where it does at rest. */
    Box in(Pose pose) {
        Box view = rest;
        Vector2d place = new Vector2d();
        for (Sweep sweep : sweeps) {
            Matrix3x2d mount = mounts.of(
                    sweep.loadedMesh.wearable(), sweep.loadedMesh.spec().bone(), pose);
            for (int corner = 0; corner < 4; corner++) {
                mount.transformPosition(
                        corner % 2 == 0 ? sweep.box.minX() : sweep.box.maxX(),
                        corner < 2 ? sweep.box.minY() : sweep.box.maxY(),
                        place);
                view = view.union(new Box(place.x - margin, rest.minY(), place.x + margin, place.y + margin));
            }
        }
        return view;
    }
}
