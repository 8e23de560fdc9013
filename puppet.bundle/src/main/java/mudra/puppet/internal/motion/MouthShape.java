package mudra.puppet.internal.motion;

import java.util.ArrayList;
import java.util.List;
import mudra.api.base.Side;
import mudra.api.rig.Pose;
import mudra.io.json.Json;
import mudra.io.text.Bundled;
import mudra.io.text.Choices;
import mudra.kinematics.MorphDrive;
import mudra.kinematics.Scalars;

/** The mouth of one frame, as a few controls. {@code mouth-shapes.json} says how each morph sets them. */
final class MouthShape {
    /** Lengths are in halves of the mouth's width. */
    enum Control {
        /** The lower lip drops. */
        OPEN,
        /** The upper lip lifts. */
        LIFT,
        /** The lips meet, whatever else is asked: 1 shuts them. */
        SHUT,
        WIDE,
        /** The opening goes from a wedge to a ring. */
        ROUND,
        /** The corners rise. */
        SMILE,
        /** The drawn curve of the lips straightens. */
        FLAT,
        /** The upper lip thickens by this share, and likewise the lower. */
        UPPER,
        LOWER,
        /** The whole mouth rises. */
        RISE,
        /** The chin drops. */
        JAW,
        /** The upper teeth come down, and the lower ones up. */
        UPPER_TEETH,
        LOWER_TEETH,
        /** The tongue rises inside the mouth. */
        TONGUE,
        TONGUE_OUT
    }

    /** One morph's part in the shape: on one side, or on both. */
    private record Row(String morph, List<Side> sides, double[] controls) {}

    private static final List<Row> TABLE = readTable();

    private final double[][] controls = new double[2][Control.values().length];

    MouthShape(Pose pose) {
        for (Row row : TABLE) {
            double weight = pose.morph(row.morph);
            for (int i = 0; weight > 0 && i < row.controls.length; i++) {
                for (Side side : row.sides) {
                    controls[side.ordinal()][i] += weight * row.controls[i];
                }
            }
        }
    }

    double get(Control control) {
        return get(control, 0);
    }

    /** Returns a control at a place from -1 at the right corner to 1 at the left. */
    double get(Control control, double across) {
        return Scalars.lerp(
                controls[Side.RIGHT.ordinal()][control.ordinal()],
                controls[Side.LEFT.ordinal()][control.ordinal()],
                (across + 1) / 2);
    }

    private static List<Row> readTable() {
        String file = "mouth-shapes.json";

        List<Row> rows = new ArrayList<>();
        Json.parse(file, Bundled.text(MouthShape.class, file)).fields().forEach((morph, shape) -> {
            double[] controls = new double[Control.values().length];
            shape.fields()
                    .forEach((name, value) -> controls[
                                    Choices.parse(name, Control.class, "a control", value.place())
                                            .ordinal()] =
                            value.number());
            if (morph.endsWith("*")) {
                Side.BOTH.forEach(side ->
                        rows.add(new Row(morph.replace("*", MorphDrive.suffix(side)), List.of(side), controls)));
            } else {
                rows.add(new Row(morph, Side.BOTH, controls));
            }
        });
        return List.copyOf(rows);
    }
}
