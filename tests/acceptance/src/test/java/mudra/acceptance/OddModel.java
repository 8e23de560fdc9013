package mudra.acceptance;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import mudra.api.base.FrameRate;
import org.joml.Matrix4d;

/**
 * Makes a .gltf with what no shared rig has: outside buffers and an image, nodes with matrices, a turned root in
 * centimetres, and twist bones, on the left between forearm and hand and on the right beside the hand.
 */
final class OddModel {
    private OddModel() {}

    static Path write(Stand stand, Path folder) throws IOException {
        Path skeleton = folder.resolve("skeleton.glb");
        stand.job
                .formats()
                .write(
                        stand.clip("{'t': 1, 'values': {'h_yaw': 1}}"),
                        stand.job.anatomy("reference"),
                        FrameRate.DEFAULT,
                        skeleton);
        ObjectNode gltf = Judges.json(skeleton);
        Files.write(folder.resolve("odd data.bin"), Judges.binary(skeleton));
        Files.write(folder.resolve("first.bin"), new byte[] {1, 2, 3});
        gltf.withObject("/buffers/0").put("uri", "odd%20data.bin");
        gltf.withArrayProperty("buffers")
                .insertObject(0)
                .put("uri", "first.bin")
                .put("byteLength", 3);
        gltf.withArrayProperty("bufferViews").forEach(view -> ((ObjectNode) view).put("buffer", 1));
        ImageIO.write(
                new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("skin.png").toFile());
        gltf.putArray("images").addObject().put("uri", "skin.png");

        ArrayNode nodes = gltf.withArrayProperty("nodes");
        ObjectNode leftForearm = named(nodes, "leftLowerArm");
        twistBone(nodes, "forearm_twist_l", 0.1225, 0.004).set("children", leftForearm.remove("children"));
        leftForearm.putArray("children").add(nodes.size() - 1);
        named(nodes, "leftHand").putPOJO("translation", List.of(0.1225, -0.004, 0));
        twistBone(nodes, "forearm_twist_r", -0.1225, 0);
        named(nodes, "rightLowerArm").withArrayProperty("children").add(nodes.size() - 1);

        ObjectNode hand = named(nodes, "rightHand");
        hand.remove("translation");
        hand.putPOJO("matrix", new Matrix4d().translation(-0.245, 0, 0).get(new double[16]));
        // The model's own animation may not move a node that has a matrix.
        gltf.withArray("/animations/0/channels")
                .removeIf(channel ->
                        hand.equals(nodes.get(channel.at("/target/node").asInt())));
        nodes.addObject()
                .putPOJO("matrix", new Matrix4d().rotateY(Math.PI).scale(100).get(new double[16]))
                .putArray("children")
                .add(0);
        gltf.withArray("/scenes/0/nodes").removeAll().add(nodes.size() - 1);
        Path file = folder.resolve("odd.gltf");
        Judges.JSON.writeValue(file.toFile(), gltf);
        return file;
    }

    private static ObjectNode twistBone(ArrayNode nodes, String name, double x, double y) {
        return nodes.addObject().put("name", name).putPOJO("translation", List.of(x, y, 0));
    }

    private static ObjectNode named(ArrayNode nodes, String name) {
        return (ObjectNode) nodes.valueStream()
                .filter(node -> node.path("name").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
