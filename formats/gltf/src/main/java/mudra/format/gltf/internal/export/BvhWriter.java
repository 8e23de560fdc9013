package mudra.format.gltf.internal.export;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import mudra.api.base.FrameRate;
import mudra.api.clip.AnimationWriter;
import mudra.api.clip.Clip;
import mudra.api.clip.WriteContext;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.api.rig.RigPoint;
import mudra.io.text.Numbers;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.osgi.service.component.annotations.Component;

/** Writes the normalised skeleton as Biovision Hierarchy, in metres, with +y up and VRM bone names. */
@Component
public final class BvhWriter implements AnimationWriter {
    /** The usual order is kept while its middle angle stays within 60°. */
    private static final double SAFE_SINE = Math.sin(Math.toRadians(60));

    /** Importers drop a bone of no length, so an eye or a toe ends this far forward. */
    private static final Vector3dc STUB = new Vector3d(0, 0, 0.02);

    private static final int ANGLE_DECIMALS = 4;

    @Override
    public List<String> endings() {
        return List.of(".bvh");
    }

    @Override
    public void write(Clip clip, Decoder decoder, FrameRate rate, OutputStream out, WriteContext context)
            throws IOException {
        Frames frames = new Frames(decoder, rate);
        List<ExportJoint> joints = ExportJoint.of(decoder.rig().skeleton());
        List<EulerOrder> orders = orders(joints, frames);
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.US_ASCII));
        text.write("HIERARCHY\n" + block(joints.get(0), joints, orders, decoder.rig()));
        text.write("MOTION\nFrames: " + frames.count() + "\nFrame Time: " + Numbers.formatTime(rate.timeOf(1)) + "\n");
        double[][] angles = new double[joints.size()][3];
        Pose pose = decoder.newPose();
        for (int frame = 0; frame < frames.count(); frame++) {
            decoder.decode(rate.timeOf(frame), pose);
            text.write(triple(pose.position(Bone.HIPS)));
            for (int i = 0; i < joints.size(); i++) {
                orders.get(i).follow(turn(joints.get(i), pose), angles[i]);
                for (double angle : angles[i]) {
                    text.write(" " + Numbers.format(Math.toDegrees(angle), ANGLE_DECIMALS));
                }
            }
            text.write('\n');
        }
        text.flush();
        if (frames.showsFace()) {
            context.notes()
                    .add(context.target(), "BVH holds no morphs, so the face is left out; .glb and .vrma keep it");
        }
    }

    /** Chooses for each joint an order that keeps clear of gimbal lock over the whole clip. */
    private static List<EulerOrder> orders(List<ExportJoint> joints, Frames frames) {
        List<EulerOrder> all = List.of(EulerOrder.values());
        double[][] worst = new double[joints.size()][all.size()];
        frames.forEach((pose, frame) -> {
            for (int i = 0; i < joints.size(); i++) {
                Matrix3d turn = turn(joints.get(i), pose);
                double[] sines = worst[i];
                Arrays.setAll(sines, k -> Math.max(sines[k], Math.abs(all.get(k).middleSine(turn))));
            }
        });
        return Stream.of(worst)
                .map(sines -> Collections.min(
                        all, Comparator.comparingDouble(order -> Math.max(SAFE_SINE, sines[order.ordinal()]))))
                .toList();
    }

    private static Matrix3d turn(ExportJoint joint, Pose pose) {
        return new Matrix3d().set(joint.local(pose::rotation));
    }

    private static String block(ExportJoint joint, List<ExportJoint> joints, List<EulerOrder> orders, Rig rig) {
        boolean root = joint.parent() == null;
        // three.js adds the root's offset to its position channels and Blender does not. They agree at zero.
        StringBuilder body = new StringBuilder("OFFSET " + (root ? "0 0 0" : triple(joint.offset())));
        body.append(root ? "\nCHANNELS 6 Xposition Yposition Zposition" : "\nCHANNELS 3");
        body.append(orders.get(joints.indexOf(joint)).name().replaceAll("[XYZ]", " $0rotation"))
                .append('\n');
        List<ExportJoint> children =
                joints.stream().filter(other -> other.parent() == joint.bone()).toList();
        children.forEach(child -> body.append(block(child, joints, orders, rig)));
        if (children.isEmpty()) {
            body.append(braced(
                    "End Site",
                    "OFFSET " + triple(joint.end(rig).map(RigPoint::offset).orElse(STUB))));
        }
        return braced((root ? "ROOT " : "JOINT ") + joint.bone().vrmName(), body.toString());
    }

    private static String braced(String head, String body) {
        return head + "\n{\n" + body.indent(2) + "}\n";
    }

    private static String triple(Vector3dc v) {
        return Numbers.format(v.x()) + " " + Numbers.format(v.y()) + " " + Numbers.format(v.z());
    }
}
