package mudra.format.gltf.internal.rig;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import mudra.api.base.Side;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Finger;
import mudra.api.rig.RigPoint;
import mudra.api.rig.Skeleton;
import mudra.format.gltf.internal.model.Humanoid;
import mudra.format.gltf.internal.model.SkinnedMesh;
import mudra.io.text.Text;

/** Gives a humanoid its skin points: from the mesh where it can be read, and from its proportions elsewhere. */
final class SkinPoints {
    private SkinPoints() {}

    static Anatomy anatomy(String name, Humanoid humanoid) {
        Skeleton skeleton = humanoid.skeleton();
        Optional<SkinnedMesh> mesh = humanoid.mesh();
        PointCollector marks = new PointCollector(skeleton, new ArrayList<>());
        List<String> notes = new ArrayList<>(humanoid.remarks());
        if (mesh.isEmpty()) {
            notes.add((humanoid.isCompressed()
                            ? "the mesh is compressed in a way that cannot be read, such as Draco"
                            : "the model has no mesh on its trunk")
                    + ", so the skin points are estimated from the skeleton; correct any in a mudra-points/1 file");
        }
        SkinSurface head = SkinSurface.of(mesh, Bone.HEAD::carries);
        Optional<FaceLayout> face = mesh.flatMap(whole -> FaceLayout.measure(skeleton, whole, head))
                .or(() -> FaceLayout.estimate(skeleton, humanoid.statedTop()));
        face.ifPresent(layout -> new HeadPoints(marks, layout, head).add());
        new TrunkPoints(marks, mesh)
                .add(face.map(FaceLayout::chin)
                        .orElse(skeleton.position(Bone.NECK).y()));
        for (Side side : Side.BOTH) {
            List<RigPoint> tips = humanoid.fingertips(side);
            new LimbPoints(marks, mesh, side).add(tips);
            String missing = Finger.ALL.stream()
                    .map(Finger::id)
                    .filter(id -> tips.stream().noneMatch(tip -> tip.name().startsWith(id)))
                    .collect(Collectors.joining(", "));
            if (!missing.isEmpty()) {
                notes.add("the " + Text.fold(side.name()) + " hand has no bones for these fingers: " + missing);
            }
        }
        return new Anatomy(name, skeleton, marks.points(), notes);
    }
}
