package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.base.Source;
import mudra.api.draw.Picture;
import mudra.api.puppet.Framing;
import mudra.api.puppet.Look;
import mudra.api.rig.Pose;
import mudra.api.video.Film;
import mudra.api.video.FilmOptions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The built-in bodies and face items, as a viewer sees them. */
class FacesTest extends OnStand {
    private static final int SIZE = 360;
    private static final String POINTING = """
            'g_middle_fold_r': 1, 'g_ring_fold_r': 1, 'g_pinky_fold_r': 1, 'w_qx_r': -0.19, 'w_qy_r': 0.975, 'w_qz_r': -0.1,
            'a_hand_x_l': -0.1, 'a_hand_y_l': -0.5, 'a_hand_z_l': 0.4, 'w_qx_l': 0, 'w_qy_l': 1, 'w_qz_l': 0""";

    /** A star stands for both sides. */
    private static final List<String> TWO_POLES =
            List.of("f_brow_inner f_brow* f_eye* m_mouth* m_jaw m_lips m_wide m_roll m_press m_cheek".split(" "));

    private static final List<String> ONE_POLE = List.of("f_squint* f_nose m_fwd m_tongue m_teeth".split(" "));

    /** One pole, viseme or gaze, with all else at rest. */
    private record Expression(String dimension, int value, String viseme, String gaze) {
        static Expression pole(String dimension, int value) {
            return new Expression(dimension, value, "sil", "front");
        }

        String key(int time) {
            String values = Stream.concat(TWO_POLES.stream(), ONE_POLE.stream())
                    .map(id -> "'" + id + "': " + (id.equals(dimension) ? value : 0))
                    .map(field -> field.replaceAll("(.*)\\*(.*)", "$1_l$2, $1_r$2"))
                    .collect(Collectors.joining(", "));
            return "{'t': %s, 'values': {%s}, 'viseme': {'viseme_%s': 1}, 'eye_lookat': '%s'}"
                    .formatted(time, values, viseme, gaze);
        }
    }

    private static List<Expression> expressions() {
        List<Expression> all = new ArrayList<>();
        TWO_POLES.forEach(id -> all.addAll(List.of(Expression.pole(id, -1), Expression.pole(id, 1))));
        ONE_POLE.forEach(id -> all.add(Expression.pole(id, 1)));
        for (String viseme : "sil PP FF TH DD kk CH SS nn RR aa E I O U".split(" ")) {
            all.add(new Expression("", 0, viseme, "front"));
        }
        for (String gaze : "left right up down hand_l hand_r".split(" ")) {
            all.add(new Expression("", 0, "sil", gaze));
        }
        return all;
    }

    private Look look(String fields) {
        String text = ("{'format': 'mudra-look/1', " + fields + "}").replace('\'', '"');
        return stand.job.looks().readLook(Source.of("look.json", text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Returns the green of each pixel, which stands in for brightness. */
    private List<int[]> faces(Look look, List<Expression> expressions) {
        String keys = IntStream.range(0, expressions.size())
                .mapToObj(i -> expressions.get(i).key(i))
                .collect(Collectors.joining(", "));
        FilmOptions options = FilmOptions.DEFAULT.withSize(SIZE, SIZE).withLife(false);
        Film film = stand.job.film(
                stand.clip(keys), options.withFraming(Framing.FACE).withLook(look));
        List<int[]> faces = new ArrayList<>();
        for (int time = 0; time < expressions.size(); time++) {
            Picture picture = new Picture(SIZE, SIZE);
            film.draw(time, picture);
            faces.add(
                    IntStream.of(picture.pixels()).map(argb -> argb >> 8 & 255).toArray());
        }
        return faces;
    }

    private static int changed(int[] one, int[] other) {
        int count = 0;
        for (int i = 0; i < one.length; i++) {
            count += Math.abs(one[i] - other[i]) > 32 ? 1 : 0;
        }
        return count;
    }

    @ParameterizedTest
    @CsvSource({"signer, mouth-full, #4A2C20, #301B14", "chibi, mouth-soft, #FDE6D6, #EDBFA6"})
    void everyExpressionDiffersFromAllOthers(String body, String mouth, String skin, String shadow) {
        Look look = look(
                "'body': '%s', 'wear': ['%s'], 'colors': {'skin': ['%s', '%s']}".formatted(body, mouth, skin, shadow));
        List<Expression> expressions = expressions();
        List<int[]> faces = faces(look, expressions);
        for (int a = 0; a < faces.size(); a++) {
            for (int b = 0; b < a; b++) {
                assertThat(changed(faces.get(a), faces.get(b)))
                        .as("%s against %s", expressions.get(a), expressions.get(b))
                        .isGreaterThan(60);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"brows-soft", "brows-thick", "brows-arched"})
    void aRaisedBrowShowsOnDarkSkinUnderBlackHair(String brows) {
        Look look = look("'wear': ['" + brows
                + "'], 'colors': {'skin': ['#4A2C20', '#301B14'], 'hair': ['#241A1C', '#100B0D']}");
        List<int[]> faces = faces(look, List.of(Expression.pole("f_brow*", 0), Expression.pole("f_brow*", 1)));
        assertThat(changed(faces.get(0), faces.get(1))).isGreaterThan(500);
    }

    @ParameterizedTest
    @ValueSource(strings = {"chin", "nose", "forehead", "temple_r", "shoulder_top_l", "palm_l"})
    void theChibiReaches(String target) {
        String key = "{'t': 0, 'values': {%s}, 'contact': [{'mover': 'index_tip_r', 'target': '%s'}]}"
                .formatted(POINTING, target);
        Pose pose = Stand.at(stand.job.decoder(stand.clip(key), stand.job.rigs().anatomy(look("'body': 'chibi'"))), 0);
        assertThat(Stand.between(pose, "index_tip_r", target).length()).isLessThan(0.002);
    }
}
