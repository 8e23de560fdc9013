package mudra.itest;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mudra.api.Job;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.draw.Picture;
import mudra.api.paradigm.Decoder;
import mudra.api.paradigm.ParadigmStatus;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Skeleton;
import mudra.api.video.FilmOptions;
import org.joml.Vector3d;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.ops4j.pax.exam.junit.PaxExam;
import org.ops4j.pax.exam.spi.reactors.ExamReactorStrategy;
import org.ops4j.pax.exam.spi.reactors.PerClass;
import org.osgi.framework.Bundle;

@RunWith(PaxExam.class)
@ExamReactorStrategy(PerClass.class)
public class PlatformIT extends InFelix {
    private static final String CLIP =
            "{\"format\": \"mudra-clip/1\", \"keys\": [{\"t\": 0, \"values\": {\"a_hand_x_l\": 0.3, \"a_hand_y_l\": -0.3, \"a_hand_z_l\": 0.5}}]}";

    @Test
    public void oneClipDecodesUnderBothParadigmsAtOnce() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(2);
        CyclicBarrier inStep = new CyclicBarrier(2);
        try (Job job = mudra.job(Notes.IGNORED)) {
            Future<Vector3d> older = threads.submit(() -> wristUnder("1.0", inStep));
            Future<Vector3d> current = threads.submit(() -> wristUnder("2.0", inStep));

            // The distances come from the body's own joints, not from the calibrator.
            Anatomy signer = job.anatomy("signer");
            Skeleton bones = signer.skeleton();
            double shoulders = bones.position(Bone.LEFT_UPPER_ARM).distance(bones.position(Bone.RIGHT_UPPER_ARM));
            double hand = bones.position(Bone.RIGHT_HAND)
                    .distance(
                            signer.restPosition(signer.findPoint("middle_tip_r").orElseThrow()));
            double trunk = bones.position(Bone.NECK)
                    .distance(signer.restPosition(signer.findPoint("navel").orElseThrow()));
            double arm = bones.offset(Bone.RIGHT_LOWER_ARM).length()
                    + bones.offset(Bone.RIGHT_HAND).length();

            assertNear(0.45 * shoulders, -0.45 * shoulders, 0.75 * shoulders, older.get());
            assertNear(0.45 * 2 * hand, -0.45 * 2 * 0.45 * trunk, 0.75 * 2 * 9 / 26 * arm, current.get());
            assertTrue(older.get().distance(current.get()) > 0.02);
        } finally {
            threads.shutdownNow();
        }
    }

    @Test
    public void aJobKeepsItsPlanWhileNewJobsHearWhatIsMissing() throws Exception {
        try (Job before = mudra.job(Notes.IGNORED)) {
            named("mudra.contact").stop();
            try (Job during = mudra.job(Notes.IGNORED)) {
                assertFalse(during.paradigms().get(0).ready());
                String message = assertThrows(MudraException.class, () -> during.paradigm("2.0"))
                        .getMessage();
                assertTrue(message, message.contains("the stage contact from mudra.contact"));
                Decoder decoder = before.decoder(clip(before), before.anatomy("reference"));
                assertEquals(0.3 * 0.54, decoder.decode(0, decoder.newPose()).position("wrist_l").x, 1e-9);
            } finally {
                named("mudra.contact").start();
            }
        }
        try (Job after = mudra.job(Notes.IGNORED)) {
            assertTrue(after.paradigms().stream().allMatch(ParadigmStatus::ready));
        }
    }

    @Test
    public void thePuppetIsDrawnWithoutADisplay() {
        try (Job job = mudra.job(Notes.IGNORED)) {
            Picture picture = new Picture(64, 64);
            job.film(clip(job), FilmOptions.DEFAULT.withSize(64, 64).withBackground(0))
                    .draw(0, picture);
            assertEquals("a corner is clear", 0, picture.pixels()[0] >>> 24);
            assertEquals("the trunk is opaque", 255, picture.pixels()[32 * 64 + 32] >>> 24);
        }
    }

    @Test
    public void onlyTheApiAndTheLibrariesExportAndOnlyTheEngineTouchesTheFramework() {
        assertEquals(
                Set.of("mudra.api", "mudra.io", "mudra.kinematics", "mudra.motion", "mudra.notation"),
                ownBundlesWhose("Export-Package", ""));
        assertEquals(Set.of("mudra.engine"), ownBundlesWhose("Import-Package", "org.osgi.framework"));
    }

    private Set<String> ownBundlesWhose(String header, String names) {
        return Stream.of(context.getBundles())
                .filter(bundle -> bundle.getSymbolicName().startsWith("mudra.")
                        && bundle.getHeaders().get(header) != null
                        && bundle.getHeaders().get(header).contains(names))
                .map(Bundle::getSymbolicName)
                .collect(Collectors.toSet());
    }

    private Vector3d wristUnder(String paradigm, CyclicBarrier inStep) throws Exception {
        try (Job job = mudra.job(Notes.IGNORED)) {
            Decoder decoder = job.decoder(clip(job).withParadigm(paradigm), job.anatomy("signer"));
            Pose pose = decoder.newPose();
            for (int frame = 0; frame < 100; frame++) {
                inStep.await(1, TimeUnit.MINUTES);
                decoder.decode(frame / 30.0, pose);
            }
            return pose.position("wrist_l").sub(pose.position("neck"));
        }
    }

    private static Clip clip(Job job) {
        return job.read(Source.of("clip.json", CLIP.getBytes(StandardCharsets.UTF_8)));
    }

    private static void assertNear(double x, double y, double z, Vector3d actual) {
        assertArrayEquals(new double[] {x, y, z}, new double[] {actual.x, actual.y, actual.z}, 1e-7);
    }
}
