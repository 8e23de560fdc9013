package mudra.format.gltf.internal.export;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import mudra.api.base.FrameRate;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.api.clip.AnimationWriter;
import mudra.api.clip.Clip;
import mudra.api.clip.WriteContext;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Rig;
import mudra.format.gltf.internal.model.Humanoid;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.osgi.service.component.annotations.Component;

/** Writes a VRM animation, version 1.0: humanoid bones, expressions and gaze, with no model. */
@Component
public final class VrmaWriter implements AnimationWriter {
    private static final String EXTENSION = "VRMC_vrm_animation";

    @Override
    public List<String> endings() {
        return List.of(".vrma");
    }

    @Override
    public void write(Clip clip, Decoder decoder, FrameRate rate, OutputStream out, WriteContext context)
            throws IOException {
        Frames frames = new Frames(decoder, rate);
        Anatomy anatomy = decoder.rig().anatomy();
        Optional<Humanoid> model = anatomy.model().map(file -> Humanoid.read(file, Limits.DEFAULT, Notes.IGNORED));
        Optional<VrmFace> vrm =
                model.map(humanoid -> new VrmFace(humanoid.file().json())).filter(face -> face.gaze.isVrm());
        VrmaBody body = new VrmaBody(anatomy.skeleton());
        vrm.ifPresent(face -> body.restAs(model.orElseThrow(), face.gaze.isOld()));

        Glb glb = Glb.empty();
        glb.list("extensionsUsed").add(EXTENSION);
        ObjectNode extension =
                glb.json().putObject("extensions").putObject(EXTENSION).put("specVersion", "1.0");
        Animation animation = new Animation(clip, frames, context.target());
        Map<ExportJoint, AnimationChannel> bones = glb.addJoints(body.joints(), animation);
        ObjectNode humanBones = extension.putObject("humanoid").putObject("humanBones");
        bones.forEach(
                (joint, track) -> humanBones.putObject(joint.bone().vrmName()).put("node", track.node));
        VrmaExpressions expressions = new VrmaExpressions(frames, vrm);
        expressions.addTo(glb, extension, animation);
        AnimationChannel gaze = addLookAt(decoder.rig(), glb, extension, animation);

        frames.forEach((pose, frame) -> {
            Function<Bone, Quaterniondc> turns = body.turns(pose);
            bones.forEach((joint, track) -> track.set(frame, joint.local(turns)));
            expressions.set(frame, pose);
            gaze.set(frame, VrmGaze.of(pose));
        });
        if (vrm.isPresent()) {
            String name = anatomy.model().orElseThrow().source().name();
            expressions.map.report(name, "expressions", context.notes());
            expressions.overrides.report(name, expressions.map.shapes(), context.notes());
        } else if (frames.showsFace()) {
            context.notes()
                    .add(
                            context.target(),
                            "the face is fitted to the VRM presets, and the rest is written as custom expressions; give a .vrm as the rig to fit that model");
        }
        animation.write(glb, out);
    }

    private static AnimationChannel addLookAt(Rig rig, Glb glb, ObjectNode extension, Animation animation) {
        Vector3d betweenEyes = rig.anatomy()
                .restPosition(rig.point("eye_l"))
                .lerp(rig.anatomy().restPosition(rig.point("eye_r")), 0.5)
                .sub(rig.skeleton().position(Bone.HEAD));
        int node = glb.addNode("lookAt", -1, new Vector3d());
        Glb.put(extension.putObject("lookAt").put("node", node), "offsetFromHeadBone", betweenEyes);
        return animation.rotation(node);
    }
}
