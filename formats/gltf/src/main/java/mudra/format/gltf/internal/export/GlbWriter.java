package mudra.format.gltf.internal.export;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import mudra.api.base.FrameRate;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.api.clip.AnimationWriter;
import mudra.api.clip.Clip;
import mudra.api.clip.WriteContext;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.ModelFile;
import mudra.api.rig.Rig;
import mudra.format.gltf.internal.model.Humanoid;
import org.osgi.service.component.annotations.Component;

/** Writes the user's model with the clip as one more animation, or a built-in body's skeleton alone. */
@Component
public final class GlbWriter implements AnimationWriter {
    @Override
    public List<String> endings() {
        return List.of(".glb");
    }

    @Override
    public void write(Clip clip, Decoder decoder, FrameRate rate, OutputStream out, WriteContext context)
            throws IOException {
        Frames frames = new Frames(decoder, rate);
        Animation animation = new Animation(clip, frames, context.target());
        Optional<ModelFile> model = decoder.rig().anatomy().model();
        Glb glb = model.isPresent()
                ? animateModel(model.get(), frames, animation, context.notes())
                : animateSkeleton(frames, animation, context);
        animation.write(glb, out);
    }

    private static Glb animateModel(ModelFile model, Frames frames, Animation animation, Notes notes) {
        // The reader's notes were given when the rig was read.
        Humanoid humanoid = Humanoid.read(model, Limits.DEFAULT, Notes.IGNORED);
        Glb glb = BufferMerger.pack(humanoid.file());
        VrmFace vrm = new VrmFace(glb.json());
        NodeTracks nodes = new NodeTracks(humanoid, glb, vrm, animation);
        MorphTracks morphs = new MorphTracks(humanoid, glb.json(), vrm, frames, animation);
        frames.forEach((pose, frame) -> {
            nodes.set(frame, pose);
            morphs.set(frame, pose);
        });
        morphs.report(model.source().name(), notes);
        return glb;
    }

    private static Glb animateSkeleton(Frames frames, Animation animation, WriteContext context) {
        Rig rig = frames.decoder().rig();
        Glb glb = Glb.empty();
        Map<ExportJoint, AnimationChannel> tracks = glb.addJoints(ExportJoint.of(rig.skeleton()), animation);
        tracks.forEach(
                (joint, track) -> joint.end(rig).ifPresent(end -> glb.addNode(end.name(), track.node, end.offset())));
        // Importers make bones of a skin's joints alone.
        ArrayNode skin =
                glb.list("skins").addObject().put("name", rig.anatomy().name()).putArray("joints");
        IntStream.range(0, glb.list("nodes").size()).forEach(skin::add);
        frames.forEach(
                (pose, frame) -> tracks.forEach((joint, track) -> track.set(frame, joint.local(pose::rotation))));
        if (frames.showsFace()) {
            context.notes()
                    .add(
                            context.target(),
                            "a built-in rig is written as a skeleton alone, so the face is left out; give a 3D model as the rig to keep it");
        }
        return glb;
    }
}
