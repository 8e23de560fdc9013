package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.api.clip.Clip;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Anatomy;
import mudra.api.rig.ModelFile;
import mudra.api.rig.Pose;
import mudra.format.gltf.internal.model.Humanoid;
import mudra.harness.BodyEllipsoids;
import mudra.testkit.Needs;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

/** Real recordings on real models, judged by the models' own meshes. {@code -Dmudra.everyFrame=true} takes all frames. */
class ClearanceOnModelsTest extends OnStand {
    private static final double FPS = 25;
    private static final int STRIDE = Boolean.getBoolean("mudra.everyFrame") ? 1 : 20;
    private static final double ALLOWED_DEPTH = 0.01;

    /** A Draco mesh cannot be read, so the same model without compression stands in for it. */
    private static final Map<String, String> TWINS = Map.of("quaternius-draco.glb", "quaternius-male.glb");

    /** Tells which points are too deep in a posed body. */
    private interface Judge {
        Predicate<Vector3dc> of(Pose pose);
    }

    @Test
    void noWristElbowOrFingertipIsInsideAnyModel() throws IOException {
        List<Clip> clips =
                files("data/pose", ".*\\.pose").stream().map(stand.job::read).toList();
        assertThat(clips)
                .hasSizeGreaterThanOrEqualTo(39)
                .allMatch(clip -> clip.paradigm().equals("2.2"));
        List<String> before = new ArrayList<>();
        List<String> after = new ArrayList<>();
        for (Path file : files("data/rigs", ".*\\.(glb|vrm)")) {
            String name = file.getFileName().toString();
            ModelFile judged = ModelFile.of(file.resolveSibling(TWINS.getOrDefault(name, name)));
            Humanoid model = Humanoid.read(judged, Limits.DEFAULT, Notes.IGNORED);
            Judge skin = model.meshes().read().isPresent()
                    ? byMesh(new PosedSkin(model))
                    : pose -> point -> BodyEllipsoids.contain(pose, point);
            Anatomy body = stand.job.rigs().anatomy(ModelFile.of(file));
            List<String> without = sunk(clips, "2.0", body, skin);
            List<String> with = sunk(clips, "2.2", body, skin);
            System.out.printf("%s: %d points inside under 2.0, and %d under 2.2%n", name, without.size(), with.size());
            before.addAll(without);
            after.addAll(with);
        }
        assertThat(before).as("the judge finds what 2.0 leaves inside").isNotEmpty();
        assertThat(after).isEmpty();
    }

    private static Judge byMesh(PosedSkin skin) {
        return pose -> {
            skin.follow(pose);
            return point -> skin.isDeeperThan(ALLOWED_DEPTH, point);
        };
    }

    private List<String> sunk(List<Clip> clips, String paradigm, Anatomy body, Judge judge) {
        List<String> found = new ArrayList<>();
        Anatomy complete = stand.job.rigs().calibrate(body, paradigm).anatomy();
        int count = 0;
        for (Clip clip : clips) {
            Decoder decoder = stand.job.decoder(clip.withParadigm(paradigm), complete);
            for (int frame = 0; frame <= clip.duration() * FPS; frame++) {
                if (count++ % STRIDE == 0) {
                    Pose pose = Stand.at(decoder, frame / FPS);
                    Predicate<Vector3dc> isSunk = judge.of(pose);
                    for (String point : BodyEllipsoids.ARM_POINTS) {
                        if (isSunk.test(pose.position(point))) {
                            found.add(point + " of " + body.name() + " in frame " + frame + " of " + clip.name());
                        }
                    }
                }
            }
        }
        return found;
    }

    private static List<Path> files(String folder, String pattern) throws IOException {
        try (Stream<Path> all = Files.walk(Needs.shared(folder))) {
            return all.filter(file -> file.toString().matches(pattern)).sorted().toList();
        }
    }
}
