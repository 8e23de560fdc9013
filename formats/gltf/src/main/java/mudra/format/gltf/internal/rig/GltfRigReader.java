package mudra.format.gltf.internal.rig;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.api.base.Side;
import mudra.api.base.Source;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Finger;
import mudra.api.rig.ModelFile;
import mudra.api.rig.RigPoint;
import mudra.api.rig.RigReader;
import mudra.api.rig.Skeleton;
import mudra.format.gltf.internal.model.GltfFile;
import mudra.format.gltf.internal.model.Humanoid;
import mudra.format.gltf.internal.model.SkinnedMesh;
import mudra.format.gltf.internal.model.SkinnedMeshReader;
import mudra.format.gltf.internal.volumes.MeshVolumes;
import mudra.io.file.NamedFormat;
import mudra.io.text.Text;
import org.osgi.service.component.annotations.Component;

/** Reads a body from glTF, GLB, VRM 0.x or VRM 1.0. */
@Component
public final class GltfRigReader extends NamedFormat implements RigReader {
    public GltfRigReader() {
        super("3D avatar", ".glb", ".gltf", ".vrm");
    }

    @Override
    public boolean recognises(Source source) {
        return GltfFile.recognises(source);
    }

    /** The skin points come from the mesh where it can be read, and from the proportions elsewhere. */
    @Override
    public Anatomy read(ModelFile model, Limits limits, Notes notes) {
        Humanoid humanoid = Humanoid.read(model, limits, notes);
        Skeleton skeleton = humanoid.skeleton();
        SkinnedMeshReader meshes = humanoid.meshes();
        Optional<SkinnedMesh> mesh = meshes.read();
        PointCollector marks = new PointCollector(skeleton, new ArrayList<>());
        List<String> remarks = new ArrayList<>(humanoid.remarks());
        if (mesh.isEmpty()) {
            remarks.add((meshes.isCompressed()
                            ? "the mesh is compressed in a way that cannot be read, such as Draco"
                            : "the model has no mesh on its trunk")
                    + ", so the skin points are estimated from the skeleton; correct any in a mudra-points/1 file");
        }
        SkinSurface head = SkinSurface.of(mesh, Bone.HEAD::carries);
        Optional<FaceLayout> face = mesh.flatMap(whole -> FaceLayout.measure(skeleton, whole, head))
                .or(() -> FaceLayout.estimate(skeleton, meshes.statedTop()));
        face.ifPresent(layout -> new HeadPoints(marks, layout, head).add());
        new TrunkPoints(marks, skeleton, mesh, SkinSurface.of(mesh, TrunkPoints::isTrunk))
                .add(face.map(FaceLayout::chin)
                        .orElse(skeleton.position(Bone.NECK).y()));
        for (Side side : Side.BOTH) {
            List<RigPoint> tips = humanoid.fingertips(side);
            new LimbPoints(marks, skeleton, mesh, side).add(tips);
            String missing = Finger.ALL.stream()
                    .map(Finger::id)
                    .filter(id -> tips.stream().noneMatch(tip -> tip.name().startsWith(id)))
                    .collect(Collectors.joining(", "));
            if (!missing.isEmpty()) {
                remarks.add("the " + Text.fold(side.name()) + " hand has no bones for these fingers: " + missing);
            }
        }
        Anatomy anatomy = new Anatomy(model.source().name(), skeleton, marks.points(), remarks).withModel(model);
        return mesh.map(whole -> anatomy.withVolumes(MeshVolumes.fit(whole, skeleton)))
                .orElse(anatomy);
    }
}
