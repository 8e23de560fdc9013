package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.DoubleFunction;
import mudra.api.base.Notes;
import mudra.api.clip.Clip;
import mudra.api.clip.Contact;
import mudra.api.clip.Key;
import mudra.api.draw.Picture;
import mudra.api.draw.View;
import mudra.api.lexicon.SayOptions;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Pose;
import mudra.api.video.Easel;
import mudra.api.video.FilmOptions;
import mudra.kinematics.ShownHands;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a view from above turns and slides the hands of {@code signer}. */
class ShownHandsTest extends OnStand {
    private static final int SIDE = 240;
    private static final FilmOptions PLAIN =
            FilmOptions.DEFAULT.withSize(SIDE, SIDE).withBackground(0);
    private static final String POINTING = "{'t': 0, 'hand': {'r': 'asl-1'}, 'palm': {'r': {'fingers': 'forward',"
            + " 'facing': 'down'}}, 'values': {'a_hand_x_r': 0.3, 'a_hand_y_r': -0.1, 'a_hand_z_r': 0.45}}";

    private final Easel easel = stand.job.easel(PLAIN);
    private final Picture picture = new Picture(SIDE, SIDE);

    @Test
    void aFingerThatPointsAtTheViewerStandsAboveItsFistWhereTheEaselSays() {
        Clip clip = stand.clip(POINTING);
        Pose shown = easel.draw(clip, 0, picture, Notes.IGNORED);
        Vector3d tip = easel.perspective().apply(shown.position("index_tip_r"));
        assertThat(tip.y - easel.perspective().apply(shown.position("middle_base_r")).y)
                .isBetween(0.015, 0.05);
        Vector3d nail =
                easel.perspective().apply(shown.position("index_tip_r").lerp(shown.position("index_mid_r"), 0.2));
        int row = (int) easel.camera().row(nail.y);
        int pixel = picture.pixels()[row * SIDE + (int) easel.camera().column(nail.x)];
        assertThat(pixel >> 16 & 0xFF).as("skin, and not the top").isGreaterThan(200);
        Stand.assertNear(shown.position("wrist_r"), decoded(clip, 0).position("wrist_r"), 1e-9);
    }

    @Test
    void aWideHandThatPointsInwardSlidesThatWay() {
        Clip clip = placed("in", 0.5, -0.4, 0.5);
        Vector3d slide =
                inFilm(clip, 0).position("wrist_r").sub(decoded(clip, 0).position("wrist_r"));
        assertThat(slide.x).isBetween(0.03, 0.08);
        assertThat(slide.y).isCloseTo(0, within(0.02));
        assertThat(slide.z).isCloseTo(0, within(1e-6));
        Pose posed = easel.draw(clip, 0, picture, Notes.IGNORED);
        Stand.assertNear(posed.position("wrist_r"), decoded(clip, 0).position("wrist_r"), 1e-9);
    }

    @ParameterizedTest
    @CsvSource({"in", "up", "down", "forward"})
    void aSlideKeepsTwoThirdsOfAShortMovement(String fingers) {
        for (double y = -0.5; y < 0; y += 0.1) {
            for (double x = 0.1; x < 0.6; x += 0.2) {
                Clip from = placed(fingers, x, y, 0.5);
                for (Clip to : List.of(placed(fingers, x + 0.1, y, 0.5), placed(fingers, x, y + 0.1, 0.5))) {
                    Vector3d asked = decoded(to, 0)
                            .position("wrist_r")
                            .sub(decoded(from, 0).position("wrist_r"));
                    Vector3d drawn = inFilm(to, 0)
                            .position("wrist_r")
                            .sub(inFilm(from, 0).position("wrist_r"));
                    assertThat(drawn.dot(asked) / asked.lengthSquared())
                            .as("from %s, %s", x, y)
                            .isGreaterThan(2.0 / 3);
                }
            }
        }
    }

    @Test
    void aLevelViewShowsThePoseAsItIs() {
        Clip clip = stand.clip(POINTING);
        Pose shown = stand.job.easel(PLAIN.withViews(List.of(View.FRONT))).draw(clip, 0, picture, Notes.IGNORED);
        Stand.assertNear(shown.position("index_tip_r"), decoded(clip, 0).position("index_tip_r"), 1e-9);
    }

    @Test
    void aSlideAddsNoJoltBetweenSigns() {
        Clip clip = said("HELLO I LIKE SCHOOL HELP STUDENT BOOK HOUSE THANK-YOU", "ase");
        Decoder decoder = stand.play(clip, "signer");
        DoubleFunction<Vector3d> slide = time -> {
            Pose pose = Stand.at(decoder, time);
            return ShownHands.of(pose, easel.perspective()).position("wrist_r").sub(pose.position("wrist_r"));
        };
        for (double time = 0; time < clip.duration(); time += 1 / 30.0) {
            assertThat(slide.apply(time).distance(slide.apply(time + 1 / 30.0)))
                    .as("at %s s", time)
                    .isLessThan(0.04);
        }
    }

    /** In each of these languages, the direction alone parts some of these letters from others. */
    @ParameterizedTest
    @CsvSource({"jsl, な", "jsl, に", "jsl, ま", "jsl, み", "jsl, ふ", "jsl, は", "ase, G", "ase, Q", "ase, H", "ase, U"})
    void aLetterKeepsItsDirectionInThePicture(String language, String letter) {
        Clip clip = said("#" + letter, language);
        double time = clip.marks().get(0).end();
        assertThat(Math.toDegrees(
                        drawnWay(easel.draw(clip, time, picture, Notes.IGNORED)).angle(drawnWay(decoded(clip, time)))))
                .isLessThan(7);
    }

    @ParameterizedTest
    @CsvSource({"ase, NAME WORK SHOES WITH MINUTE HELP MOTHER THINK TIME", "bfi, #AEIOUFGXS"})
    void noTouchOpens(String language, String text) {
        Clip clip = said(text, language);
        List<Key> touching =
                clip.keys().stream().filter(key -> !key.contacts().isEmpty()).toList();
        assertThat(touching).hasSizeGreaterThan(7);
        for (Key key : touching) {
            Pose shown = inFilm(clip, key.time());
            Pose decoded = decoded(clip, key.time());
            for (Contact contact : key.contacts()) {
                double gap = Stand.between(decoded, contact.mover(), contact.target())
                        .length();
                if (gap < 0.02) {
                    assertThat(Stand.between(shown, contact.mover(), contact.target())
                                    .length())
                            .as("%s at %s s", contact, key.time())
                            .isCloseTo(gap, within(0.003));
                }
            }
        }
    }

    private Clip placed(String fingers, double x, double y, double z) {
        return stand.clip(("{'t': 0, 'palm': {'r': {'fingers': '%s', 'facing': '%s'}},"
                        + " 'values': {'a_hand_x_r': %s, 'a_hand_y_r': %s, 'a_hand_z_r': %s}}")
                .formatted(fingers, fingers.equals("forward") ? "down" : "body", x, y, z));
    }

    /** Returns the pose that a film draws. An easel slides no hand. */
    private Pose inFilm(Clip clip, double time) {
        return ShownHands.of(decoded(clip, time), easel.perspective());
    }

    private Clip said(String text, String language) {
        return stand.job.say(text, SayOptions.DEFAULT.withLanguage(language)).clip();
    }

    private Pose decoded(Clip clip, double time) {
        return Stand.at(stand.play(clip, "signer"), time);
    }

    private Vector3d drawnWay(Pose pose) {
        return easel.perspective()
                .apply(pose.position("middle_base_r"))
                .sub(easel.perspective().apply(pose.position("wrist_r")))
                .mul(1, 1, 0);
    }
}
