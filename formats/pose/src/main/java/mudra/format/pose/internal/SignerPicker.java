package mudra.format.pose.internal;

import mudra.api.base.Side;
import mudra.api.capture.Landmark;
import mudra.api.capture.Recording;

/** Picks the signer among the people of each frame, whose order may change: the largest, with a bias to stay. */
final class SignerPicker {
    /** Someone else must be this many times larger to take over. */
    private static final double LOYALTY = 1.5;

    private static final float[] NOBODY = new float[Landmark.SLOTS * Recording.STRIDE];
    private static final int LEFT = Landmark.SHOULDER.slot(Side.LEFT) * Recording.STRIDE;
    private static final int RIGHT = Landmark.SHOULDER.slot(Side.RIGHT) * Recording.STRIDE;

    private float[] last = NOBODY;
    private float[] best = NOBODY;
    private double bestScore = -1;
    private int people;
    private int mostPeople;

    void offer(float[] person) {
        double seen = 0;
        for (int at = 3; at < person.length; at += Recording.STRIDE) {
            seen += person[at];
        }
        if (seen == 0) {
            return;
        }
        mostPeople = Math.max(mostPeople, ++people);
        double width = width(person);
        boolean stayed = Math.hypot(person[LEFT] - last[LEFT], person[LEFT + 1] - last[LEFT + 1]) < width / 2;
        double score = width * (stayed ? LOYALTY : 1);
        if (score > bestScore) {
            bestScore = score;
            best = person;
        }
    }

    /** Ends a frame, and returns its signer. */
    float[] take() {
        float[] signer = best;
        last = width(signer) > 0 ? signer : last;
        best = NOBODY;
        bestScore = -1;
        people = 0;
        return signer;
    }

    int mostPeople() {
        return mostPeople;
    }

    private static double width(float[] person) {
        return person[LEFT + 3] > 0 && person[RIGHT + 3] > 0
                ? Math.hypot(person[LEFT] - person[RIGHT], person[LEFT + 1] - person[RIGHT + 1])
                : 0;
    }
}
