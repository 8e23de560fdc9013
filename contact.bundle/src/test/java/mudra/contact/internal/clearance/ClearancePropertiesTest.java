package mudra.contact.internal.clearance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mudra.api.base.Side;
import mudra.api.clip.Clip;
import mudra.api.clip.Contact;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.api.paradigm.Decoder;
import mudra.api.paradigm.Dimension;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.harness.BodyEllipsoids;
import mudra.harness.Poses;
import mudra.harness.TestBodies;
import mudra.harness.TestPlatform;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;
import org.joml.Vector3d;

/** Clips whose hands wander in and around the trunk and the head, played with and without clearance. */
@PropertyDefaults(tries = 150, shrinking = ShrinkingMode.OFF)
class ClearancePropertiesTest {
    private static final List<String> TARGETS =
            List.of("", "", "", "", "chin", "sternum", "ear_r", "palm_l", "index_tip_l", "forearm_l", "elbow_l");
    private static final List<String> JOINTS = List.of("wrist_l", "wrist_r", "elbow_l", "elbow_r");

    private final TestPlatform stand = new TestPlatform();
    private final Map<String, Anatomy> bodies = new HashMap<>();

    @AfterProperty
    void closeJob() {
        stand.close();
    }

    @Provide
    Arbitrary<String> builds() {
        return Arbitraries.of(TestBodies.NAMES);
    }

    @Provide
    Arbitrary<Clip> clips() {
        return Arbitraries.randomValue(random -> TestPlatform.clipOf(
                "2.1", touching(key(0, random, -0.3), random), touching(key(1, random, -0.3), random)));
    }

    /** Wrists no further back than the spine, without contacts. */
    @Provide
    Arbitrary<Clip> frontClips() {
        return Arbitraries.randomValue(
                random -> TestPlatform.clipOf("2.1", key(0, random, 0.05).build()));
    }

    @Property(seed = "1")
    void onlyTheArmsMoveAndHandsKeepTheirShapeAndTurn(@ForAll("clips") Clip clip, @ForAll("builds") String build) {
        Pose before = Poses.at(play(clip.withParadigm("2.0"), build), 0.4);
        Pose after = Poses.at(play(clip, build), 0.4);
        Set<Side> held = clip.keys().stream()
                .flatMap(key -> key.contacts().stream())
                .filter(contact -> !Bone.LEFT_UPPER_ARM.carries(
                        before.rig().point(contact.target()).bone()))
                .map(contact -> contact.mover().endsWith("_l") ? Side.LEFT : Side.RIGHT)
                .collect(Collectors.toSet());
        for (Bone bone : Bone.ALL) {
            if (Side.BOTH.stream()
                    .noneMatch(side -> Bone.upperArm(side).carries(bone) && bone.carries(Bone.hand(side)))) {
                assertThat(after.localRotation(bone)).as("%s", bone).isEqualTo(before.localRotation(bone));
            }
        }
        for (Side side : Side.BOTH) {
            double alike = Math.abs(after.rotation(Bone.hand(side)).dot(before.rotation(Bone.hand(side))));
            // Only a hand that is held on the body may tip, by 60° at most.
            assertThat(alike).isGreaterThan(held.contains(side) ? Math.cos(Math.toRadians(30)) : 1 - 1e-9);
        }
    }

    @Property(seed = "2")
    void aMirroredClipGivesTheMirrorImage(@ForAll("clips") Clip clip, @ForAll("builds") String build) {
        Pose pose = Poses.at(play(clip, build), 0.3);
        Pose image = Poses.at(play(stand.job.mirror(clip), build), 0.3);
        for (String joint : JOINTS) {
            Poses.assertNear(
                    image.position(Side.mirrorId(joint)), pose.position(joint).mul(-1, 1, 1), 1e-6);
        }
    }

    @Property(seed = "3", tries = 400)
    void noContactBreaks(@ForAll("clips") Clip clip, @ForAll("builds") String build) {
        Pose before = Poses.at(play(clip.withParadigm("2.0"), build), 0);
        Pose after = Poses.at(play(clip, build), 0);
        for (Contact contact : clip.keys().get(0).contacts()) {
            Poses.assertNear(
                    Poses.between(after, contact.mover(), contact.target()),
                    Poses.between(before, contact.mover(), contact.target()),
                    1e-6);
        }
    }

    @Property(seed = "4")
    void aFrameDoesNotDependOnTheOneBefore(@ForAll("clips") Clip clip, @ForAll("builds") String build) {
        Decoder used = play(clip, build);
        Pose again = used.decode(0.7, Poses.at(used, 0.1));
        Pose fresh = Poses.at(play(clip, build), 0.7);
        assertThat(JOINTS).allMatch(joint -> again.position(joint).equals(fresh.position(joint)));
    }

    /** Halves the fastest stretch again and again: a movement shrinks with it, and a jump does not. */
    @Property(seed = "5")
    void nothingJumps(@ForAll("clips") Clip clip, @ForAll("builds") String build) {
        Decoder decoder = play(clip, build);
        int steps = 100;
        double from = IntStream.range(0, steps)
                .mapToObj(step -> (double) step / steps)
                .max(Comparator.comparingDouble(time -> travel(decoder, time, 1.0 / steps)))
                .orElseThrow();
        double span = 1.0 / steps;
        while (span > 1e-7) {
            span /= 2;
            from += travel(decoder, from, span) >= travel(decoder, from + span, span) ? 0 : span;
        }
        Assume.that(!isNearSpin(Poses.at(decoder, from)));
        // An elbow that straightens moves as the square root of its wrist, which gives up to 0.3 mm here.
        assertThat(travel(decoder, from, span)).isLessThan(5e-4);
    }

    @Property(seed = "6", tries = 400)
    void armsInFrontEndOutsideTheBody(@ForAll("frontClips") Clip clip, @ForAll("builds") String build) {
        Pose pose = Poses.at(play(clip, build), 0);
        assertThat(BodyEllipsoids.ARM_POINTS).noneMatch(point -> BodyEllipsoids.contain(pose, pose.position(point)));
    }

    /** The arm's own solver spins the elbow where the wrist is at the shoulder or straight behind it. */
    private static boolean isNearSpin(Pose pose) {
        return Side.BOTH.stream().anyMatch(side -> {
            Vector3d line = pose.rotation(Bone.UPPER_CHEST)
                    .transformInverse(Poses.between(pose, side.id("shoulder"), side.id("wrist")));
            return line.length() < 0.1 || line.z / line.length() < -0.5;
        });
    }

    private static double travel(Decoder decoder, double from, double span) {
        Pose before = Poses.at(decoder, from);
        Pose after = Poses.at(decoder, from + span);
        return JOINTS.stream()
                .mapToDouble(joint -> before.position(joint).distance(after.position(joint)))
                .max()
                .orElseThrow();
    }

    Key.Builder key(double time, Random random, double leastZ) {
        Key.Builder key = Key.at(time).ease(Ease.LINEAR);
        for (Dimension dimension : stand.job.paradigm("2.1").dimensions()) {
            String id = dimension.id();
            double value =
                    switch (id.substring(0, Math.min(id.length(), "a_hand_x".length()))) {
                        case "a_hand_x" -> random.nextDouble(-0.3, 0.5);
                        case "a_hand_y" -> random.nextDouble(-0.8, 0.45);
                        case "a_hand_z" -> random.nextDouble(leastZ, 0.5);
                        default -> random.nextDouble(-0.57, 0.57);
                    };
            key.value(id, dimension.clamp(value));
        }
        return key;
    }

    static Key touching(Key.Builder key, Random random) {
        String target = TARGETS.get(random.nextInt(TARGETS.size()));
        if (random.nextInt(6) == 0) {
            key.contact(Contact.of("palm_l", "stomach"));
        }
        return (target.isEmpty() ? key : key.contact(Contact.of("index_tip_r", target))).build();
    }

    Decoder play(Clip clip, String build) {
        return stand.job.decoder(
                clip,
                bodies.computeIfAbsent(
                        build,
                        name -> stand.job
                                .rigs()
                                .calibrate(TestBodies.named(stand, name), "2.1")
                                .anatomy()));
    }
}
