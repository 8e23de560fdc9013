package mudra.notation.internal.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SilhouetteTest {
    private static final double RADIUS = 0.02;

    /** A rod that lies half way between the fingers' direction and the palm's normal. */
    private static final Vector3d ROD = new Vector3d(0, 1, 1).normalize(0.12);

    @ParameterizedTest
    @CsvSource({"1, 0, 0", "0, 1, 0", "0, 0, -1", "0, 1, -1", "-1, 2, 1", "1, 1, 2", "-1, -2, 3"})
    void aRodShowsTheAreaThatGeometryGives(double x, double y, double z) {
        Silhouette rod = new Silhouette(IntStream.rangeClosed(-10, 10)
                .mapToObj(i -> new HandForm.Ball(new Vector3d(0, 0.085, 0).fma(i / 20.0, ROD), RADIUS, null))
                .toList());
        Vector3d way = new Vector3d(x, y, z).normalize();
        double ends = Math.PI * RADIUS * RADIUS;
        double side = 2 * RADIUS * ROD.length();
        assertThat(rod.shown(way)).isCloseTo((ends + side * Math.sin(way.angle(ROD))) / (ends + side), within(0.06));
    }
}
