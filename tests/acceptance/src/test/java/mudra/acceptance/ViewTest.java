package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.clip.Clip;
import mudra.api.draw.Picture;
import mudra.api.draw.View;
import mudra.api.lexicon.SayOptions;
import mudra.api.puppet.Framing;
import mudra.api.rig.Pose;
import mudra.api.video.Easel;
import mudra.api.video.Film;
import mudra.api.video.FilmOptions;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Views and framing, measured on the pixels of {@code signer}. */
class ViewTest extends OnStand {
    private static final int SIDE = 240;
    private static final FilmOptions PLAIN =
            FilmOptions.DEFAULT.withSize(SIDE, SIDE).withBackground(0).withLife(false);
    private static final String HAND_AT = "{'t': 0, 'palm': {'r': {'fingers': '%s', 'facing': '%s'}},"
            + " 'values': {'a_hand_x_r': %s, 'a_hand_y_r': -0.3, 'a_hand_z_r': %s}}";

    static Stream<View> views() {
        return Stream.of(View.FRONT, View.RAISED, View.LEFT, View.RIGHT, new View(-45, -30));
    }

    @Test
    void aLevelHandShowsHalfOfItsArea() {
        Easel easel = stand.job.easel(PLAIN);
        long faceOn = skin(easel, HAND_AT.formatted("up", "forward", 0.3, 0.5));
        assertThat(skin(easel, HAND_AT.formatted("forward", "down", 0.3, 0.5))).isGreaterThan(faceOn / 2);
        assertThat(skin(
                        stand.job.easel(PLAIN.withViews(List.of(View.FRONT))),
                        HAND_AT.formatted("forward", "down", 0.3, 0.5)))
                .isLessThan(faceOn / 2);
    }

    @Test
    void theShouldersAreAThirdOfThePicturesHeight() {
        Clip clip = stand.job.say("HELLO MY NAME ANNA", SayOptions.DEFAULT).clip();
        Pose pose = Stand.at(stand.play(clip, "signer"), 0);
        Picture rest = picture(stand.job.film(clip, PLAIN));
        // The easel's camera is known, and the head's width in both pictures gives the film's.
        Easel easel = stand.job.easel(PLAIN);
        Picture known = new Picture(SIDE, SIDE);
        easel.draw(clip, 0, known, Notes.IGNORED);
        double pixelsPerMetre = easel.camera().pixelsPerMetre() * headWidth(rest) / headWidth(known);
        assertThat(Stand.between(pose, "shoulder_l", "shoulder_r").length() * pixelsPerMetre / SIDE)
                .isGreaterThanOrEqualTo(0.34);
    }

    @ParameterizedTest
    @MethodSource("views")
    void theRigsEyesAreDrawnWhereThePerspectiveSays(View view) {
        Easel easel = stand.job.easel(PLAIN.withFraming(Framing.FACE).withViews(List.of(view)));
        Picture open = new Picture(SIDE, SIDE);
        Picture shut = new Picture(SIDE, SIDE);
        Pose pose = easel.draw(stand.clip("{'t': 0, 'values': {'b_bend': 0.1}}"), 0, open, Notes.IGNORED);
        easel.draw(stand.clip("{'t': 0, 'values': {'b_bend': 0.1, 'f_eye_r': -1}}"), 0, shut, Notes.IGNORED);
        int[] lid = IntStream.range(0, SIDE * SIDE)
                .filter(i -> open.pixels()[i] != shut.pixels()[i])
                .toArray();
        Vector3d eye = easel.perspective().apply(pose.position("eye_r"));
        double across = IntStream.of(lid).map(i -> i % SIDE).average().orElseThrow()
                - easel.camera().column(eye.x);
        double down = IntStream.of(lid).map(i -> i / SIDE).average().orElseThrow()
                - easel.camera().row(eye.y);
        assertThat(Math.hypot(across, down) / easel.camera().pixelsPerMetre()).isLessThan(0.008);
    }

    @ParameterizedTest
    @MethodSource("views")
    void noSigningHandLeavesThePicture(View view) {
        for (String keys : List.of(
                HAND_AT.formatted("out", "up", 0.9, 0.3),
                HAND_AT.formatted("down", "body", 0.1, 0.8),
                "{'t': 0, 'contact': [{'mover': 'palm_r', 'target': 'hip_l'}]}")) {
            int[] pixels = draw(stand.job.film(stand.clip(keys), PLAIN.withViews(List.of(view))));
            // The other hand rests on the right of the picture, and may leave it.
            assertThat(IntStream.range(0, SIDE).flatMap(i -> IntStream.of(i, i * SIDE, (SIDE - 1) * SIDE + i / 2)))
                    .as(keys)
                    .noneMatch(i -> isSkin(pixels[i]));
        }
    }

    @Test
    void aSignThatEndsLowKeepsItsHand() {
        Clip clip = stand.read(
                "low.json",
                "{'format': 'mudra-clip/1', 'paradigm': '2.2', 'marks': [{'label': 'LOW', 'start': 0.4, 'end': 1}], 'keys': ["
                        + "{'t': 0.4, 'values': {'a_hand_y_r': -0.3}}, {'t': 1, 'values': {'a_hand_x_r': 0.5, 'a_hand_y_r': -0.85}}]}");
        Picture picture = new Picture(SIDE, SIDE);
        stand.job.film(clip, PLAIN).draw(1, picture);
        assertThat(IntStream.range(0, SIDE / 2)).noneMatch(x -> isSkin(picture.pixels()[(SIDE - 1) * SIDE + x]));
    }

    @Test
    void aWideSignShiftsTheSignerBeforeItShrinksThem() {
        Picture near = picture(stand.job.film(stand.clip(HAND_AT.formatted("up", "forward", 0.3, 0.4)), PLAIN));
        Picture wide = picture(stand.job.film(stand.clip(HAND_AT.formatted("up", "forward", 0.65, 0.3)), PLAIN));
        assertThat(headWidth(wide)).isBetween(headWidth(near) - 1, headWidth(near) + 1);
    }

    @Test
    void theHandsFramingIsCloseOnTheMarkedStretch() {
        Clip clip = stand.job.say("#A", SayOptions.DEFAULT).clip();
        Picture picture = new Picture(SIDE, SIDE);
        stand.job
                .film(clip, PLAIN.withFraming(Framing.HANDS))
                .draw(clip.marks().get(0).start(), picture);
        assertThat(IntStream.of(picture.pixels()).filter(ViewTest::isSkin).count())
                .isGreaterThan(SIDE * SIDE / 6);
    }

    @Test
    void twoViewsStandSideBySide() {
        Film film = stand.job.film(
                stand.clip("{'t': 0}"), PLAIN.withSize(2 * SIDE, SIDE).withViews(List.of(View.LEFT, View.FRONT)));
        int[] both = draw(film);
        int[] left = IntStream.range(0, SIDE * SIDE)
                .map(i -> both[i / SIDE * 2 * SIDE + i % SIDE])
                .toArray();
        int[] right = IntStream.range(0, SIDE * SIDE)
                .map(i -> both[i / SIDE * 2 * SIDE + SIDE + i % SIDE])
                .toArray();
        assertThat(List.of(left, right)).allMatch(half -> IntStream.of(half).anyMatch(ViewTest::isSkin));
        assertThat(Arrays.equals(left, right)).isFalse();
        assertThatThrownBy(() -> new View(46, 0)).isInstanceOf(MudraException.class);
    }

    /** Counts the skin that a clip adds to the picture of a signer whose right hand is hidden behind the back. */
    private long skin(Easel easel, String keys) {
        return Stream.of(keys, "{'t': 0, 'values': {'a_hand_x_r': 0, 'a_hand_y_r': -0.5, 'a_hand_z_r': -0.4}}")
                .mapToLong(each -> {
                    Picture picture = new Picture(SIDE, SIDE);
                    easel.draw(stand.clip(each), 0, picture, Notes.IGNORED);
                    return IntStream.of(picture.pixels())
                            .filter(ViewTest::isSkin)
                            .count();
                })
                .reduce((shown, hidden) -> shown - hidden)
                .orElseThrow();
    }

    /** Returns the width of the hair, in pixels. */
    private static double headWidth(Picture picture) {
        var columns = IntStream.range(0, SIDE * SIDE / 3)
                .filter(i -> isHair(picture.pixels()[i]))
                .map(i -> i % SIDE)
                .summaryStatistics();
        return columns.getMax() - columns.getMin();
    }

    private static boolean isHair(int argb) {
        return (argb & 0xFFFFFF) == 0x6B4130 || (argb & 0xFFFFFF) == 0x43261D;
    }

    private static boolean isSkin(int argb) {
        return argb >>> 24 == 0xFF && (argb >> 16 & 0xFF) > 200 && (argb & 0xFF) < 190;
    }

    private static Picture picture(Film film) {
        Picture picture = new Picture(film.width(), film.height());
        film.draw(0, picture);
        return picture;
    }

    private static int[] draw(Film film) {
        return picture(film).pixels();
    }
}
