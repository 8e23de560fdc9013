package mudra.format.gltf.internal.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.ModelFile;
import mudra.format.gltf.internal.model.Humanoid;
import mudra.testkit.Needs;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RealModelTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "makehuman-humanizer.glb",
                "quaternius-male.glb",
                "rpm-t.glb",
                "valid-meshopt.glb",
                "chibi-vrm0.vrm",
                "coolloops-vrm0.vrm"
            })
    void pointsAreMeasuredAndInOrder(String name) {
        Anatomy body = Stick.read(model(name));
        List<String> downward = List.of(
                "head_top", "forehead", "brow_l", "eye_l", "nose", "mouth", "chin", "throat", "sternum", "stomach");
        assertThat(downward)
                .allMatch(point -> !body.findPoint(point).orElseThrow().estimated());
        assertThat(downward.stream().map(point -> -at(body, point).y).toList()).isSorted();
        assertThat(at(body, "nose").z).isGreaterThan(at(body, "ear_l").z);
        assertThat(at(body, "ear_l").x).isGreaterThan(at(body, "eye_l").x);
    }

    @Test
    void aCompressedMeshIsEstimatedNearItsReadableTwin() {
        Anatomy measured = Stick.read(model("quaternius-male.glb"));
        Anatomy estimated = Stick.read(model("quaternius-draco.glb"));
        assertThat(estimated.notes()).anyMatch(note -> note.contains("compressed") && note.contains("estimated"));
        assertThat(estimated.points())
                .filteredOn(point -> point.bone() == Bone.HEAD)
                .hasSize(16)
                .allSatisfy(point -> assertThat(estimated.restPosition(point).distance(at(measured, point.name())))
                        .as(point.name())
                        .isLessThan(0.05));
    }

    @ParameterizedTest
    @ValueSource(strings = {"makehuman-humanizer.glb", "rpm-t.glb", "coolloops-vrm0.vrm"})
    void theSameModelPosedTurnedAndInCentimetresHasTheSameUnits(String name) {
        Humanoid humanoid = Humanoid.read(model(name), Limits.DEFAULT, Notes.IGNORED);
        ObjectNode json = humanoid.file().json().deepCopy();
        ((ObjectNode) json.at("/buffers/0"))
                .put(
                        "uri",
                        "data:;base64,"
                                + Base64.getEncoder()
                                        .encodeToString(humanoid.file().buffer(0)));
        for (Bone bone : List.of(
                Bone.SPINE, Bone.HEAD, Bone.RIGHT_UPPER_ARM, Bone.RIGHT_LOWER_ARM, Bone.RIGHT_MIDDLE_INTERMEDIATE)) {
            Stick.turn((ObjectNode) json.path("nodes").get(humanoid.node(bone).orElseThrow()), 0.6, 0.4, -0.5);
        }
        ObjectNode root = json.withArrayProperty("nodes").addObject();
        IntStream.range(0, humanoid.nodes().count())
                .filter(node -> humanoid.nodes().parent(node) < 0)
                .forEach(root.putArray("children")::add);
        root.putArray("scale").add(100).add(100).add(100);
        Stick.turn(root, 0.3, 2, 0);

        Anatomy before = Stick.read(model(name));
        Anatomy after = Stick.read(new ModelFile(
                Source.of("posed.gltf", json.toString().getBytes(StandardCharsets.UTF_8)), Optional.empty()));
        Map.of("navel", Bone.NECK, "middle_tip_r", Bone.RIGHT_HAND, "chin", Bone.HEAD, "palm_r", Bone.LEFT_HAND)
                .forEach((point, from) -> assertThat(at(after, point)
                                        .distance(after.skeleton().position(from))
                                / at(before, point).distance(before.skeleton().position(from)))
                        .as(point)
                        .isCloseTo(1, within(0.02)));
    }

    private static ModelFile model(String name) {
        return ModelFile.of(Needs.shared("data/rigs/" + name));
    }

    private static Vector3d at(Anatomy body, String point) {
        return body.restPosition(body.findPoint(point).orElseThrow());
    }
}
