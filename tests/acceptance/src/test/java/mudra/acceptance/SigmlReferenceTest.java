package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.api.base.Side;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.Mark;
import mudra.api.clip.Sign;
import mudra.api.draw.Perspective;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Finger;
import mudra.api.rig.Pose;
import mudra.api.video.FilmOptions;
import mudra.harness.Poses;
import mudra.kinematics.ShownHands;
import mudra.testkit.Needs;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real notated signs beside another engine's postures. It prints the percentages that docs/formats/hamnosys.md gives. */
class SigmlReferenceTest extends OnStand {
    private final Tally tally = new Tally();

    /** The same, with the hands turned and slid as the default view draws them. */
    private final Tally drawn = new Tally();

    private final Map<String, List<Sign>> files = new HashMap<>();

    /** The signs that name the hand that is acted on first. The other engine gives it to the right arm, and Mudra to the left. */
    private final List<Clip> swapped = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"british.sigml, 98, 99, 92, 99", "dutch, 99, 99, 92, 99", "indian, 98, 98, 92, 99"})
    void posturesAgreeWithAnotherEngine(String collection, double fingers, double palm, double place, double shape)
            throws IOException {
        Perspective raised = stand.job.easel(FilmOptions.DEFAULT).perspective();
        Anatomy signer = stand.job.anatomy("signer");
        Map<String, Optional<Clip>> clips = new HashMap<>();
        for (String line : Files.readAllLines(Needs.shared("data/sigml/reference-postures.tsv"))) {
            List<String> row = List.of(line.split("\t", -1));
            if (!row.get(0).startsWith(collection)) {
                continue;
            }
            Optional<Clip> clip = clips.computeIfAbsent(
                    row.get(0) + "#" + row.get(1),
                    name -> signs(row.get(0)).stream()
                            .skip(Integer.parseInt(row.get(1)))
                            .findFirst()
                            .flatMap(this::read));
            if (clip.isEmpty()) {
                for (Tally each : List.of(tally, drawn)) {
                    Stream.of("fingers", "palm", "place", "shape").forEach(part -> each.count(part, false));
                }
                continue;
            }
            Mark mark = clip.get().marks().get(0);
            double time = row.get(4).equals("start") ? mark.start() : mark.end();
            Side side = row.get(3).equals("r") ? Side.RIGHT : Side.LEFT;
            Side own = swapped.contains(clip.get()) ? side.other() : side;
            Pose pose = Stand.at(stand.job.decoder(clip.get(), signer), time);
            compare(tally, pose, own, row);
            compare(drawn, ShownHands.of(pose, raised), own, row);
        }
        tally.report(collection);
        drawn.report(collection + " as drawn");
        assertThat(clips).hasSize(150);
        Map.of("fingers", fingers, "palm", palm, "place", place, "shape", shape)
                .forEach((part, least) ->
                        assertThat(tally.percent(part)).as(part).isGreaterThanOrEqualTo(least));
        Map.of("fingers", 95, "palm", 95, "place", 90, "shape", 95)
                .forEach((part, least) ->
                        assertThat(drawn.percent(part)).as("%s as drawn", part).isGreaterThanOrEqualTo(least));
    }

    private static void compare(Tally tally, Pose pose, Side side, List<String> row) {
        Vector3d fingers = Stand.fingers(pose, side);
        Vector3d middle = pose.position("shoulder_l").lerp(pose.position("shoulder_r"), 0.5);
        Vector3d wrist = pose.position(side.id("wrist"))
                .sub(middle)
                .div(pose.rig().calibration().shoulderWidth());
        tally.count("fingers", fingers.angle(vector(row, 8)) <= Math.PI / 4);
        tally.count("palm", Stand.normal(pose, side).angle(vector(row, 11)) <= Math.PI / 4);
        tally.count("place", wrist.distance(vector(row, 5)) <= 0.35);
        boolean alike = true;
        for (Finger finger : Finger.ALL.subList(1, 5)) {
            double expected = Double.parseDouble(row.get(13 + finger.ordinal()));
            boolean straight = Poses.reach(pose, side, finger) > 0.5;
            alike &= (expected <= 0.8 || straight) && (expected >= 0.2 || !straight);
        }
        tally.count("shape", alike);
    }

    private List<Sign> signs(String file) {
        return files.computeIfAbsent(file, name -> {
            try {
                return stand.job.signs(Source.of(Needs.shared("data/sigml/" + name)));
            } catch (MudraException unreadable) {
                return List.of();
            }
        });
    }

    private Optional<Clip> read(Sign sign) {
        try {
            stand.notes.clear();
            Clip clip = stand.job.read(sign);
            if (stand.notes.toString().contains("the second was read as the one that acts")) {
                swapped.add(clip);
            }
            return Optional.of(clip);
        } catch (MudraException unreadable) {
            return Optional.empty();
        }
    }

    private static Vector3d vector(List<String> row, int first) {
        return new Vector3d(row.subList(first, first + 3).stream()
                .mapToDouble(Double::parseDouble)
                .toArray());
    }
}
