package mudra.render2d.internal;

import java.util.List;
import mudra.api.draw.Solids;

/**
 * How far a hand turns to its shadow tone where the other one overlaps it, so that a viewer can tell whose each finger is.
 *
 * @param fingers the middle of its digits, with the radius at which the tone has faded out, before the arm's artwork starts
 * @param amount from 0 to 1
 */
record FarHand(Solids.Ball fingers, double amount) {
    /** The tone sets in as the overlaps of the hands' balls in the picture add up to these many metres. A touch of tips has less. */
    private static final double TOUCH = 0.04;

    private static final double OVERLAP = 0.22;

    /** Of two hands at one depth, the first takes the tone. It hands that over as it comes this far before the other, in metres. */
    private static final double LEVEL = 0.004;

    private static final double BEFORE = 0.024;

    private static final double DEEPEST = 0.75;

    /** The tone is whole within this share of the radius. */
    private static final double WHOLE = 0.55;

    static final FarHand LIT = new FarHand(new Solids.Ball(0, 0, 0, 1), 0);

    /** Returns the first two hands, by their numbers. */
    static List<FarHand> both(List<Solids.Capsule> capsules) {
        List<Solids.Capsule> first = ofHand(capsules, 0);
        List<Solids.Capsule> second = ofHand(capsules, 1);
        double total = 0;
        double before = 0;
        for (Solids.Capsule one : first) {
            for (Solids.Capsule other : second) {
                double overlap = overlap(one.to(), other.to());
                total += overlap;
                before += overlap * (one.to().z() - other.to().z());
            }
        }
        if (total <= TOUCH) {
            return List.of(LIT, LIT);
        }
        double amount = DEEPEST * Cone.smoothstep(TOUCH, OVERLAP, total);
        double handedOver = Cone.smoothstep(LEVEL, BEFORE, before / total);
        return List.of(of(first, amount * (1 - handedOver)), of(second, amount * handedOver));
    }

    FarHand on(SolidGrid grid) {
        return new FarHand(grid.project(fingers), amount);
    }

    /** Returns how much of the tone a place has, out of 256. */
    int at(double x, double y, double z) {
        return (int) (256 * amount * (1 - Cone.smoothstep(WHOLE, 1, distance(fingers, x, y, z) / fingers.radius())));
    }

    private static FarHand of(List<Solids.Capsule> hand, double amount) {
        List<Solids.Ball> digits = hand.stream()
                .filter(capsule -> capsule.part() % Solids.PARTS_PER_HAND > 0)
                .map(Solids.Capsule::to)
                .toList();
        Solids.Ball middle = new Solids.Ball(
                digits.stream().mapToDouble(Solids.Ball::x).average().orElse(0),
                digits.stream().mapToDouble(Solids.Ball::y).average().orElse(0),
                digits.stream().mapToDouble(Solids.Ball::z).average().orElse(0),
                0);
        double reach = hand.stream()
                .map(Solids.Capsule::from)
                .mapToDouble(ball -> distance(middle, ball.x(), ball.y(), ball.z()) - ball.radius())
                .max()
                .orElseThrow();
        return digits.isEmpty() || reach <= 0
                ? LIT
                : new FarHand(new Solids.Ball(middle.x(), middle.y(), middle.z(), reach), amount);
    }

    private static List<Solids.Capsule> ofHand(List<Solids.Capsule> capsules, int hand) {
        return capsules.stream()
                .filter(capsule -> CapsuleSurface.handOf(capsule) == hand)
                .toList();
    }

    /** Returns how deep two balls lie in each other in the picture. */
    private static double overlap(Solids.Ball one, Solids.Ball other) {
        return Math.max(0, one.radius() + other.radius() - distance(one, other.x(), other.y(), one.z()));
    }

    private static double distance(Solids.Ball ball, double x, double y, double z) {
        return Math.sqrt(
                (x - ball.x()) * (x - ball.x()) + (y - ball.y()) * (y - ball.y()) + (z - ball.z()) * (z - ball.z()));
    }
}
