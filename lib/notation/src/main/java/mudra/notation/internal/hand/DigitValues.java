package mudra.notation.internal.hand;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mudra.api.base.Side;
import mudra.api.clip.Handshape;
import mudra.api.rig.Finger;
import mudra.kinematics.Scalars;

/** The values of one hand's digits while a shape is worked out. */
final class DigitValues {
    static final int FOLD = 0;
    static final int SIDE = 1;
    static final int CURL = 2;
    static final int ROLL = 3;
    static final List<Finger> FINGERS = Finger.ALL.subList(1, Finger.ALL.size());

    private static final List<String> JOINTS = List.of("fold", "side", "curl", "roll");

    private final double[][] values = new double[Finger.ALL.size()][JOINTS.size()];

    static DigitValues of(Handshape shape) {
        DigitValues digits = new DigitValues();
        for (Finger finger : Finger.ALL) {
            for (int joint = 0; joint < JOINTS.size(); joint++) {
                digits.set(finger, joint, shape.values().getOrDefault(id(finger, joint), 0.0));
            }
        }
        return digits;
    }

    double get(Finger finger, int joint) {
        return values[finger.ordinal()][joint];
    }

    void set(Finger finger, int joint, double value) {
        values[finger.ordinal()][joint] = Scalars.clamp(value, -1, 1);
    }

    void add(Finger finger, int joint, double more) {
        set(finger, joint, get(finger, joint) + more);
    }

    void bend(Finger finger, double fold, double curl) {
        set(finger, FOLD, fold);
        set(finger, CURL, curl);
    }

    void thumb(double fold, double side, double curl, double roll) {
        bend(Finger.THUMB, fold, curl);
        set(Finger.THUMB, SIDE, side);
        set(Finger.THUMB, ROLL, roll);
    }

    /** Gives a digit the values that a digit of another hand has. */
    void take(Finger finger, DigitValues from, Finger model) {
        values[finger.ordinal()] = from.values[model.ordinal()].clone();
    }

    boolean isClosed(Finger finger) {
        return get(finger, FOLD) > 0.7 && get(finger, CURL) > 0.6;
    }

    /** Returns the shape a share of the way to another. A share over 1 goes past it. */
    DigitValues towards(DigitValues other, double share) {
        DigitValues mix = new DigitValues();
        for (Finger finger : Finger.ALL) {
            for (int joint = 0; joint < JOINTS.size(); joint++) {
                mix.set(finger, joint, get(finger, joint) + share * (other.get(finger, joint) - get(finger, joint)));
            }
        }
        return mix;
    }

    DigitValues copy() {
        return towards(this, 0);
    }

    Map<String, Double> on(Side side) {
        Map<String, Double> sided = new LinkedHashMap<>();
        for (Finger finger : Finger.ALL) {
            for (int joint = 0; joint <= (finger == Finger.THUMB ? ROLL : CURL); joint++) {
                sided.put(side.id(id(finger, joint)), get(finger, joint));
            }
        }
        return sided;
    }

    private static String id(Finger finger, int joint) {
        return "g_" + finger.id() + "_" + JOINTS.get(joint);
    }
}
