package mudra.composer.internal.motion;

import java.util.Map;
import java.util.TreeMap;
import mudra.api.base.Side;

/**
 * A sign's motion at its place in a text.
 *
 * @param word the number of the word that it is part of
 * @param mood the affect that the text asks for
 * @param pause the hold after it, in seconds at a speed of 1
 */
public record Step(
        SignMotion motion,
        int word,
        String label,
        boolean spelled,
        double speed,
        Map<String, Double> mood,
        double pause) {
    /** The least transitions in seconds: fingers need time to change shape, and a hand to join in. */
    private static final double BETWEEN_LETTERS = 0.14;

    private static final double BETWEEN_SIGNS = 0.2;
    private static final double JOINING = 0.34;

    /** Pauses do not add up: the longest holds. */
    public Step withPause(double seconds) {
        return new Step(motion, word, label, spelled, speed, mood, Math.max(pause, seconds));
    }

    /** Returns this step with one more affect, at its full strength. */
    public Step withAffect(String affect) {
        Map<String, Double> more = new TreeMap<>(mood);
        more.put(affect, 1.0);
        return new Step(motion, word, label, spelled, speed, more, pause);
    }

    /** Returns the lift-off that shows where this step starts, when it is the same as the one before. */
    public Step asBounce() {
        return new Step(motion.lifted(), word, label, spelled, speed, mood, 0);
    }

    /** Returns its seconds with the shortest of transitions, and no haste. */
    public double leastSeconds() {
        return (motion.seconds + BETWEEN_LETTERS) / speed;
    }

    boolean isBounce() {
        return motion.seconds == 0;
    }

    /** Returns the seconds that the hands need from the end of another step to the start of this one. */
    double approachFrom(Step before) {
        if (isBounce() || before.isBounce()) {
            return BETWEEN_LETTERS / speed;
        }
        double seconds = before.word == word ? BETWEEN_LETTERS : BETWEEN_SIGNS;
        for (Side side : Side.BOTH) {
            HandPath from = before.motion.hands.get(side);
            HandPath to = motion.hands.get(side);
            if (to != null) {
                seconds = Math.max(seconds, from == null ? JOINING : from.secondsTo(to));
            }
        }
        return seconds / speed;
    }
}
