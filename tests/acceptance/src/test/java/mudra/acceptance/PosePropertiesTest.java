package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import mudra.api.base.Side;
import mudra.api.clip.Anchor;
import mudra.api.clip.Clip;
import mudra.api.clip.Contact;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.api.paradigm.Decoder;
import mudra.api.paradigm.Dimension;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.Calibration;
import mudra.api.rig.Pose;
import mudra.api.rig.RigPoint;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import org.joml.Quaterniond;
import org.joml.Vector3d;

@PropertyDefaults(tries = 200)
class PosePropertiesTest {
    private static final int STEPS = 400;

    private final Stand stand = new Stand();
    private final List<Dimension> dimensions = stand.job.paradigm("2.0").dimensions();
    private final Map<String, Anatomy> bodies = new HashMap<>();

    @AfterProperty
    void closeJob() {
        stand.close();
    }

    @Provide
    Arbitrary<String> rigs() {
        return Arbitraries.of("reference", "signer");
    }

    /** Two keys of any values in range, the ends and zero included, with or without conditions. */
    @Provide
    Arbitrary<Clip> clips() {
        Arbitrary<List<Double>> values = Arbitraries.frequencyOf(
                        net.jqwik.api.Tuple.of(
                                3, Arbitraries.doubles().between(-1, 1).ofScale(6)),
                        net.jqwik.api.Tuple.of(1, Arbitraries.of(-1.0, 0.0, 1.0)))
                .list()
                .ofSize(71);
        Arbitrary<String> target = Arbitraries.of("", "", "chin", "neck", "shoulder_r", "ear_l", "palm_l", "elbow_l");
        return Combinators.combine(values, target, values, target).as((first, anchor, second, touched) -> {
            Key.Builder from = key(0, first);
            Key.Builder to = key(1, second);
            return Stand.of(
                    "2.0",
                    (anchor.isEmpty() ? from : from.anchor(Side.RIGHT, Anchor.at(anchor))).build(),
                    (touched.isEmpty() ? to : to.contact(Contact.of("index_tip_r", touched))).build());
        });
    }

    @Property(seed = "1")
    void nothingIsNaNAndNoBoneStretches(@ForAll("clips") Clip clip, @ForAll("rigs") String rig) {
        Decoder decoder = play(clip, rig);
        for (double time : new double[] {0, 0.37, 1}) {
            Pose pose = Stand.at(decoder, time);
            for (Bone bone : Bone.ALL.subList(1, Bone.ALL.size())) {
                assertThat(pose.position(bone).distance(pose.position(bone.parent())))
                        .isCloseTo(decoder.rig().skeleton().offset(bone).length(), within(1e-7));
                assertThat(pose.localRotation(bone).lengthSquared()).isCloseTo(1, within(1e-6));
            }
            assertThat(pose.morphNames()).allMatch(morph -> pose.morph(morph) >= 0 && pose.morph(morph) <= 1);
        }
    }

    @Property(seed = "2")
    void aMirroredClipGivesTheMirrorImage(@ForAll("clips") Clip clip, @ForAll("rigs") String rig) {
        Pose pose = Stand.at(play(clip, rig), 0.6);
        Pose image = Stand.at(play(stand.job.mirror(clip), rig), 0.6);
        for (RigPoint point : pose.rig().points()) {
            Stand.assertNear(
                    image.position(Side.mirrorId(point.name())),
                    pose.position(point.name()).mul(-1, 1, 1),
                    1e-6);
        }
    }

    @Property(seed = "3")
    void noPoseChangesAUnit(@ForAll("clips") Clip clip, @ForAll("rigs") String rig) {
        Key any = clip.keys().get(0);
        Key placed = Key.at(0)
                .values(any.values())
                .value("a_hand_x_l", 0.3)
                .value("a_hand_y_l", -0.2)
                .value("a_hand_z_l", 0.4)
                .build();
        Pose pose = Stand.at(play(Stand.of("2.0", placed), rig), 0);
        Calibration atRest = stand.job.rigs().calibrate(bodies.get(rig), "2.0").calibration();
        Stand.assertNear(
                pose.rotation(Bone.UPPER_CHEST).transformInverse(Stand.between(pose, "neck", "wrist_l")),
                0.45 * atRest.x().unit(),
                -0.3 * atRest.y().unit(),
                0.6 * atRest.z().unit(),
                1e-7);
    }

    @Property(seed = "4", tries = 300, maxDiscardRatio = 20)
    void theElbowNeverJumps(
            @ForAll("wrists") Vector3d from, @ForAll("wrists") Vector3d to, @ForAll("spreads") double spread) {
        Assume.that(from.distance(to) > 0.01
                && IntStream.rangeClosed(0, STEPS)
                        .allMatch(step -> inRegion(from.lerp(to, (double) step / STEPS, new Vector3d()))));
        Decoder decoder = play(Stand.of("2.0", wristKey(0, from, spread), wristKey(1, to, spread)), "reference");
        Vector3d before = Stand.at(decoder, 0).position("elbow_l");
        for (int step = 1; step <= STEPS; step++) {
            Vector3d elbow = Stand.at(decoder, (double) step / STEPS).position("elbow_l");
            // At worst: the elbow is 0.245 m off a line 0.1 m long, which swings up to 1 / cos 60° as fast as it turns.
            assertThat(elbow.distance(before)).isLessThan(5.5 * from.distance(to) / STEPS);
            before = elbow;
        }
    }

    @Property(seed = "5")
    void thePalmNeverJumps(@ForAll("clips") Clip clip) {
        Decoder decoder = play(clip, "reference");
        Quaterniond before = null;
        for (int step = 0; step <= STEPS; step++) {
            Pose pose = Stand.at(decoder, (double) step / STEPS);
            Quaterniond palm =
                    pose.rotation(Bone.UPPER_CHEST).conjugate(new Quaterniond()).mul(pose.rotation(Bone.RIGHT_HAND));
            // The longest arc is 225°, and a smoothstep is at most 1.5 times as fast as its mean.
            assertThat(before == null ? 0 : Math.toDegrees(2 * Math.acos(Math.min(1, Math.abs(palm.dot(before))))))
                    .isLessThan(1.5 * 225.01 / STEPS);
            before = palm;
        }
    }

    /** Wrists from the left shoulder, in metres, that the values can reach. */
    @Provide
    Arbitrary<Vector3d> wrists() {
        Arbitrary<Double> axis = Arbitraries.doubles()
                .between(-0.49, 0.49)
                .ofScale(4)
                .withDistribution(net.jqwik.api.RandomDistribution.uniform());
        return Combinators.combine(axis, axis, axis)
                .as((x, y, z) -> new Vector3d(x, y, z))
                .filter(wrist -> inRegion(wrist) && wrist.x < 0.36);
    }

    @Provide
    Arbitrary<Double> spreads() {
        return Arbitraries.doubles().between(0, 1);
    }

    private static boolean inRegion(Vector3d wrist) {
        return wrist.length() >= 0.10 && wrist.length() <= 0.51 && wrist.z / wrist.length() >= -0.5;
    }

    private static Key wristKey(double time, Vector3d fromShoulder, double spread) {
        return Key.at(time)
                .ease(Ease.LINEAR)
                .value("a_spread_l", spread)
                .value("a_hand_x_l", (fromShoulder.x + 0.18) / 0.54)
                .value("a_hand_y_l", (fromShoulder.y - 0.045) / 0.54)
                .value("a_hand_z_l", (fromShoulder.z - 0.01) / 0.54)
                .build();
    }

    private Key.Builder key(double time, List<Double> values) {
        Key.Builder key = Key.at(time);
        for (int i = 0; i < values.size(); i++) {
            key.value(dimensions.get(i).id(), dimensions.get(i).clamp(values.get(i)));
        }
        return key;
    }

    private Decoder play(Clip clip, String rig) {
        return stand.job.decoder(clip, bodies.computeIfAbsent(rig, stand.job::anatomy));
    }
}
