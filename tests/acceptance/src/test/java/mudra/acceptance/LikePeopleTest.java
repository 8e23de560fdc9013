package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.Sign;
import mudra.api.lexicon.SayOptions;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Pose;
import mudra.testkit.Needs;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real signs on {@code signer}, against figures of people signing. Lengths are in shoulder widths, in the picture's plane. */
class LikePeopleTest extends OnStand {
    private static final double FRAME = 0.04;

    /** Every fourth sign of the British dictionary. */
    private List<Clip> dictionary() {
        List<Sign> signs = stand.job.signs(Source.of(Needs.shared("data/sigml/british.sigml")));
        return IntStream.range(0, signs.size() / 4)
                .mapToObj(i -> stand.job.read(signs.get(4 * i)))
                .toList();
    }

    private List<Pose> frames(Clip clip, Anatomy body, double from) {
        Decoder decoder = stand.job.decoder(clip, body);
        return DoubleStream.iterate(from, time -> time <= clip.marks().get(0).end(), time -> time + FRAME)
                .mapToObj(time -> Stand.at(decoder, time))
                .toList();
    }

    private static Vector3d place(Pose pose, String point) {
        return pose.position(point)
                .sub(pose.position("shoulder_l").lerp(pose.position("shoulder_r"), 0.5))
                .mul(1, 1, 0)
                .div(pose.rig().calibration().shoulderWidth());
    }

    private static double median(String what, List<Double> values) {
        assertThat(values).as(what).hasSizeGreaterThan(20);
        double median = values.stream().sorted().toList().get(values.size() / 2);
        System.out.printf(Locale.ROOT, "%s: %.3f of %d%n", what, median, values.size());
        return median;
    }

    @Test
    void theNoseTheShouldersAndTheElbowsMoveAsPeoplesDo() {
        Anatomy signer = stand.job.anatomy("signer");
        List<Double> inSign = new ArrayList<>();
        List<Double> withRise = new ArrayList<>();
        List<Double> rises = new ArrayList<>();
        List<Double> drops = new ArrayList<>();
        for (Clip clip : dictionary()) {
            List<Pose> sign = frames(clip, signer, clip.marks().get(0).start());
            List<Pose> whole = frames(clip, signer, 0);
            inSign.add(noseTravel(sign));
            withRise.add(noseTravel(whole));
            Vector3d wrist = sign.get(0).position("wrist_r").sub(whole.get(0).position("wrist_r"));
            if (wrist.y > 0.1) {
                rises.add((sign.get(0).position("shoulder_r").y - whole.get(0).position("shoulder_r").y) / wrist.y);
            }
            sign.stream()
                    .filter(pose -> Math.abs(place(pose, "wrist_r").y - place(pose, "chin").y) < 0.1)
                    .forEach(pose -> drops.add(place(pose, "shoulder_r").y - place(pose, "elbow_r").y));
        }
        assertThat(median("the nose's travel in a sign", inSign)).isBetween(0.015, 0.07);
        assertThat(median("the nose's travel with the rise", withRise)).isBetween(0.015, 0.07);
        assertThat(median("a shoulder's rise for its wrist's", rises)).isBetween(0.02, 0.06);
        assertThat(median("the elbow's drop with the wrist at the chin", drops)).isGreaterThanOrEqualTo(0.4);
    }

    private static double noseTravel(List<Pose> poses) {
        List<Vector3d> noses = poses.stream().map(pose -> place(pose, "nose")).toList();
        return noses.stream()
                .flatMapToDouble(one -> noses.stream().mapToDouble(one::distance))
                .max()
                .orElseThrow();
    }

    /** The reference rig has the person's own shoulder width as its unit, and a recording's tests hold it to the person. */
    @ParameterizedTest
    @CsvSource({"signer, 1.15", "chibi, 1.2"})
    void aRecordingKeepsItsGapBetweenTheWrists(String body, double widest) {
        List<Double> ratios = new ArrayList<>();
        for (String word : List.of("kleine", "pizza", "essen")) {
            Clip clip = stand.job.read(Needs.shared("data/pose/words/sgg/" + word + ".pose"));
            double start = clip.marks().get(0).start();
            List<Pose> person = frames(clip, stand.job.anatomy("reference"), start);
            List<Pose> drawn = frames(clip, stand.job.anatomy(body), start);
            IntStream.range(0, drawn.size()).forEach(i -> ratios.add(gap(drawn.get(i)) / gap(person.get(i))));
        }
        assertThat(median("the gap between the wrists on " + body, ratios)).isBetween(0.9, widest);
    }

    private static double gap(Pose pose) {
        return place(pose, "wrist_l").distance(place(pose, "wrist_r"));
    }

    @Test
    void theChibiReachesItsForeheadAndSignsBelowItsFace() {
        Anatomy chibi = stand.job.anatomy("chibi");
        Clip touch = stand.clip("{'t': 0, 'palm': {'r': {'fingers': 'in', 'facing': 'body'}},"
                        + " 'contact': [{'mover': 'palm_r', 'target': 'forehead'}]}")
                .withParadigm("2.2");
        assertThat(Stand.between(Stand.at(stand.job.decoder(touch, chibi), 0), "palm_r", "forehead")
                        .length())
                .isLessThan(0.001);

        Clip name = stand.job.say("NAME", SayOptions.DEFAULT).clip();
        for (Pose pose : frames(name, chibi, name.marks().get(0).start())) {
            assertThat(pose.position("palm_r").y).isBetween(pose.position("navel").y, pose.position("chin").y);
        }
    }
}
