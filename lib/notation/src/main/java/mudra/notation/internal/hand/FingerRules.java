package mudra.notation.internal.hand;

import java.util.List;
import mudra.api.rig.Finger;
import mudra.notation.sign.HandConfiguration;
import mudra.notation.sign.HandConfiguration.Base;
import mudra.notation.sign.HandConfiguration.Bend;

/** What the notation says of the four fingers: which ones a shape selects, and how they bend. */
final class FingerRules {
    private static final double FULL = 4;

    /** The {@code side} of each finger when a hand is spread, from the index finger on. */
    private static final double[] SPREAD = {-0.55, -0.05, 0.42, 0.95};

    private FingerRules() {}

    static Finger digit(int number) {
        return Finger.ALL.get(Math.max(1, Math.min(Finger.ALL.size(), number)) - 1);
    }

    static boolean isPinch(Base base) {
        return base == Base.PINCH || base == Base.PINCH_ALL || base == Base.PINCH_OPEN;
    }

    static boolean isCee(Base base) {
        return base == Base.CEE || base == Base.CEE_ALL || base == Base.CEE_OPEN;
    }

    /** Returns the fingers that stand out, or that face the thumb. */
    static List<Finger> selected(HandConfiguration shape) {
        List<Finger> named = DigitValues.FINGERS.stream()
                .filter(finger -> shape.digits().contains(finger.ordinal() + 1))
                .toList();
        boolean whole = shape.base() == Base.PINCH_ALL || shape.base() == Base.CEE_ALL;
        if (!named.isEmpty() && !whole) {
            return named;
        }
        return switch (shape.base()) {
            case FIST -> List.of();
            case INDEX -> List.of(Finger.INDEX);
            case PINCH, PINCH_OPEN, CEE, CEE_OPEN -> List.of(digit(Math.max(2, shape.opposedFinger())));
            case TWO_FINGERS, TWO_SPREAD -> List.of(Finger.INDEX, Finger.MIDDLE);
            case FLAT, FOUR_SPREAD, PINCH_ALL, CEE_ALL -> DigitValues.FINGERS;
        };
    }

    static boolean isReselected(HandConfiguration shape) {
        return !selected(shape).equals(selected(HandConfiguration.of(shape.base())));
    }

    /** Returns the finger that the thumb of a pinch or a cee faces. */
    static Finger opposed(HandConfiguration shape) {
        List<Finger> selected = selected(shape);
        int named = shape.opposedFinger() > 1
                ? shape.opposedFinger()
                : shape.digits().stream().findFirst().orElse(2);
        return selected.contains(digit(named)) ? digit(named) : selected.get(0);
    }

    /** Gives other fingers the roles that a base gives its own. */
    static void reselect(DigitValues digits, Base base, List<Finger> selected) {
        boolean open = base == Base.PINCH_OPEN || base == Base.CEE_OPEN;
        boolean opposes = isPinch(base) || isCee(base);
        boolean together = base == Base.FLAT || base == Base.TWO_FINGERS || opposes;
        DigitValues model = digits.copy();
        for (Finger finger : DigitValues.FINGERS) {
            boolean chosen = selected.contains(finger);
            if (chosen && opposes) {
                digits.take(finger, model, Finger.INDEX);
            } else {
                double closure = chosen || open ? 0 : 1;
                digits.bend(finger, closure, closure);
                digits.set(finger, DigitValues.SIDE, (chosen ? together : !open) ? 0 : SPREAD[finger.ordinal() - 1]);
            }
        }
        if (selected.size() == 1 && !opposes) {
            digits.set(selected.get(0), DigitValues.SIDE, selected.get(0) == Finger.PINKY ? 0.3 : 0);
        }
    }

    static void bend(DigitValues digits, Finger finger, Bend bend) {
        double fold = bend.base() / FULL;
        // Only a finger that is folded too curls all the way: a hook stays open enough to be seen as one.
        double curl = curl(bend) * (0.8 + 0.2 * fold);
        digits.bend(finger, bend.middle() == 0 ? 0.9 * fold : fold, curl);
        // Fingers come together as they close.
        digits.set(finger, DigitValues.SIDE, digits.get(finger, DigitValues.SIDE) * (1 - fold * (0.4 + 0.6 * curl)));
    }

    /** Bends a finger that faces the thumb, where a bending names the form of the ring: flat, round or hooked. */
    static void bendOpposed(DigitValues digits, Finger finger, Bend bend) {
        if (bend.middle() == 0) {
            digits.bend(finger, 0.85, 0.08);
        } else {
            digits.bend(finger, 0.35 + 0.45 * bend.base() / FULL, 0.3 + 0.45 * curl(bend));
        }
    }

    /** One value moves both outer joints, and the middle one shows more. */
    static double curl(Bend bend) {
        return (0.7 * bend.middle() + 0.3 * bend.end()) / FULL;
    }

    /** The double bending does so too, but has a curl that stands for it. */
    static boolean setsOuterJointsApart(Bend bend) {
        return bend.middle() != bend.end() && !bend.equals(Bend.DOUBLE_BENT);
    }

    /** Lays one finger over the back of another. */
    static void cross(DigitValues digits, Finger over, Finger under) {
        double towards = Math.signum(under.ordinal() - over.ordinal());
        digits.set(over, DigitValues.SIDE, 0.6 * towards);
        digits.set(under, DigitValues.SIDE, -0.45 * towards);
        digits.add(over, DigitValues.FOLD, -0.15);
        digits.add(over, DigitValues.CURL, 0.1);
        digits.add(under, DigitValues.FOLD, 0.22);
    }
}
