package mudra.contact.internal.posture;

import java.util.List;
import java.util.Locale;
import mudra.api.paradigm.Settings;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import org.joml.Quaterniond;

/** A turn of the body whose yaw, pitch and roll each grow with some measures of the hands' places. */
final class Response {
    private static final List<String> AXES = List.of("yaw", "pitch", "roll");
    private static final HandPlaces.Measure[] MEASURES = HandPlaces.Measure.values();

    /** In radians, by axis and measure. */
    private final double[][] gains = new double[AXES.size()][MEASURES.length];

    private final Quaterniond turn = new Quaterniond();

    /** Reads the degrees that each measure adds about each axis. What is left out adds nothing. */
    Response(Settings settings) {
        for (String axis : AXES.stream().filter(settings.names()::contains).toList()) {
            Settings degrees = settings.group(axis);
            for (HandPlaces.Measure measure : MEASURES) {
                String name = measure.name().toLowerCase(Locale.ROOT);
                gains[AXES.indexOf(axis)][measure.ordinal()] =
                        degrees.names().contains(name) ? Math.toRadians(degrees.number(name)) : 0;
            }
        }
    }

    /** Adds a share of the turn to a bone's own. */
    void turn(Pose pose, Bone bone, HandPlaces hands, double share) {
        if (share != 0 && hands.measure(HandPlaces.Measure.RAISED) > 0) {
            turn.rotationYXZ(share * angle(0, hands), share * angle(1, hands), share * angle(2, hands));
            pose.deferLocalRotation(bone, turn.mul(pose.localRotation(bone)));
        }
    }

    private double angle(int axis, HandPlaces hands) {
        double sum = 0;
        for (HandPlaces.Measure measure : MEASURES) {
            sum += gains[axis][measure.ordinal()] * hands.measure(measure);
        }
        return sum;
    }
}
