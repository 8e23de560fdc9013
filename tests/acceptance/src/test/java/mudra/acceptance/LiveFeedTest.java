package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import mudra.api.base.MudraException;
import mudra.api.clip.Clip;
import mudra.api.clip.Contact;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.api.clip.PoseFeed;
import mudra.api.draw.Picture;
import mudra.api.paradigm.Decoder;
import mudra.api.puppet.Look;
import mudra.api.rig.Pose;
import mudra.api.video.FilmOptions;
import mudra.api.video.PictureFeed;
import org.junit.jupiter.api.Test;

class LiveFeedTest extends OnStand {
    private static final FilmOptions SMALL = FilmOptions.DEFAULT.withSize(96, 96);

    private final PoseFeed feed = stand.job.poseFeed("2.1", stand.job.anatomy("reference"));
    private final Pose pose = feed.newPose();

    @Test
    void anHourOfPosesDoesNotGrowTheHeap() {
        PoseFeed feed = stand.job.poseFeed("2.1", stand.job.anatomy("reference"));
        Pose pose = feed.decode(Key.at(0).build(), feed.newPose());
        long before = heapAfterCollection();
        int frames = 108_000;
        for (int frame = 1; frame <= frames; frame++) {
            feed.decode(Key.at(frame / 30.0).value("h_yaw", Math.sin(frame)).build(), pose);
        }
        // The smallest object takes 16 bytes.
        assertThat(heapAfterCollection() - before).isLessThan(16L * frames);
        // The feed must still be in use while the heap is measured.
        assertThat(feed.decode(Key.at(frames).value("h_yaw", 0.5).build(), pose).value("h_yaw"))
                .isEqualTo(0.5);
    }

    private static long heapAfterCollection() {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        return memory.getHeapMemoryUsage().getUsed();
    }

    @Test
    void framesGiveWhatAClipGivesAtTheSameKeys() {
        Clip clip = stand.clip("""
                {'t': 0.1, 'values': {'a_hand_y_r': -0.2, 'h_yaw': 0.3}, 'viseme': {'viseme_aa': 0.8}},
                {'t': 0.2, 'anchor': {'r': 'chin'}, 'values': {'a_hand_z_r': 0.3}, 'eye_lookat': 'hand_r'},
                {'t': 0.3, 'values': {'h_pitch': 0.4}, 'affect': {'joy': 0.7}},
                {'t': 0.4, 'contact': [{'mover': 'index_tip_l', 'target': 'palm_r'}], 'viseme': {}},
                {'t': 0.5, 'values': {'a_spread_r': 0.7}}""").withParadigm("2.1");
        Key[] stepped = clip.keys().stream()
                .map(key -> key.copyAt(key.time()).ease(Ease.STEP).build())
                .toArray(Key[]::new);
        Decoder decoder = stand.play(Stand.of("2.1", stepped), "reference");

        for (Key key : clip.keys()) {
            Pose expected = Stand.at(decoder, key.time());
            feed.decode(key, pose);
            expected.rig()
                    .points()
                    .forEach(point ->
                            Stand.assertNear(pose.position(point.name()), expected.position(point.name()), 1e-9));
            assertThat(morphs(pose)).containsExactly(morphs(expected), within(1e-9));
        }
    }

    @Test
    void aBadFrameChangesNothing() {
        feed.decode(Key.at(1).value("h_yaw", 0.5).build(), pose);

        Map.of(
                        "h_yaws", Key.at(9).value("h_yaws", 1),
                        "finite", Key.at(9).value("h_roll", Double.NaN),
                        "part of a palm", Key.at(9).value("w_qx_r", 0),
                        "chim", Key.at(9).contact(Contact.of("index_tip_r", "chim")),
                        "cannot go to 0.5", Key.at(0.5),
                        "cannot go to NaN", Key.at(Double.NaN))
                .forEach((words, frame) -> assertThatThrownBy(
                                () -> feed.decode(frame.value("h_yaw", -1).build(), pose))
                        .isInstanceOf(MudraException.class)
                        .hasMessageContaining(words));

        assertThat(feed.decode(Key.at(2).build(), pose).value("h_yaw")).isEqualTo(0.5);
    }

    @Test
    void notesStayWithTheirFrameHoweverLateItIs() {
        assertThat(feed.decode(Key.at(1e7).value("h_yaw", 3).build(), pose)
                        .notes()
                        .toString())
                .contains("h_yaw is 3");
        assertThat(feed.decode(Key.at(1e7 + 1).build(), pose).notes()).isEmpty();
        assertThat(stand.notes).isEmpty();
    }

    @Test
    void cancellingTheJobStopsTheFeed() {
        stand.job.cancel();
        assertThatThrownBy(() -> feed.decode(Key.at(0).build(), pose)).isInstanceOf(CancellationException.class);
    }

    @Test
    void hairSwingsAsInAFilm() {
        Key turn = Key.at(0.1).ease(Ease.STEP).value("h_roll", 0.6).build();
        Clip clip = Stand.of("2.0", turn, Key.at(1).build());
        FilmOptions options =
                SMALL.withLook(Look.DEFAULT.wearing("back-hair-braids")).withLife(false);
        PictureFeed live = stand.job.pictureFeed(clip, options);
        Picture swinging = live.newPicture();
        Picture other = live.newPicture();

        for (int frame = 0; frame <= 12; frame++) {
            live.draw(frame == 6 ? turn : Key.at(frame / 60.0).build(), swinging);
        }

        stand.job.film(clip, options).draw(0.2, other);
        assertThat(swinging.pixels()).isEqualTo(other.pixels());
        live.draw(Key.at(1e6).build(), other);
        assertThat(swinging.pixels()).isNotEqualTo(other.pixels());
    }

    @Test
    void thePuppetBlinksUntilTheCallerTakesTheEyes() {
        PictureFeed live = stand.job.pictureFeed("2.0", SMALL);

        assertThat(mostShut(live, 0)).isGreaterThan(0.9);
        live.decode(Key.at(10).value("f_eye_l", 0).build(), live.newPose());
        assertThat(mostShut(live, 10)).isZero();
    }

    private static double mostShut(PoseFeed live, double from) {
        Pose buffer = live.newPose();
        return IntStream.range(0, 240)
                .mapToDouble(frame ->
                        live.decode(Key.at(from + frame / 30.0).build(), buffer).morph("eyeBlinkRight"))
                .max()
                .orElseThrow();
    }

    private static double[] morphs(Pose pose) {
        return pose.morphNames().stream().mapToDouble(pose::morph).toArray();
    }
}
