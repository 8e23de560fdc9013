package mudra.kinematics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class WristRangeTest {
    private final WristRange range = new WristRange(new WristRange.Limit(30, 40), new WristRange.Limit(70, 85), 50);
    private final Quaterniond relief = new Quaterniond();

    private static Vector3d forearm(double sideways, double bend) {
        return new Vector3d(0, 1, 0).rotateZ(Math.toRadians(sideways)).rotateX(Math.toRadians(bend));
    }

    @Test
    void anEasyWristIsLeftAlone() {
        assertThat(range.relief(new Quaterniond(), forearm(25, 65), relief)).isFalse();
    }

    @Test
    void aWristBentSidewaysComesBackWithinItsLimit() {
        assertThat(range.relief(new Quaterniond(), forearm(75, 0), relief)).isTrue();
        assertThat(Math.toDegrees(relief.transform(new Vector3d(0, 1, 0)).angle(forearm(75, 0))))
                .isBetween(39.0, 40.0);
    }

    @Test
    void aHandIsNeverTurnedByMoreThanTheMostRelief() {
        range.relief(new Quaterniond(), forearm(80, 170), relief);
        assertThat(Math.toDegrees(relief.angle())).isCloseTo(50, within(1e-6));
    }
}
