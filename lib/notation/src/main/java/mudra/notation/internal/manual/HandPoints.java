package mudra.notation.internal.manual;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import mudra.api.rig.Finger;
import mudra.notation.sign.BodySite;
import mudra.notation.sign.HandConfiguration;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The parts of a hand and its arm, and the parts that touch when the notation names none. */
final class HandPoints {
    private static final double FINGER_RADIUS = 0.0085;
    private static final double WRIST_RADIUS = 0.02;
    private static final double ARM_RADIUS = 0.035;

    /** By how many metres the part that a handshape is made for may lie behind another, and still be the one to touch. */
    private static final double FAVOUR = 0.035;

    private final Body body;
    private final Hand hand;
    private final HandForm form;

    HandPoints(Body body, Hand hand) {
        this.body = body;
        this.hand = hand;
        form = body.form(hand);
    }

    Vector3d position(SkinPoint spot) {
        return body.point(spot.point(), hand).add(spot.offset());
    }

    SkinPoint middle() {
        return new SkinPoint(id("palm"), turned(0, 0, -0.012), null, 0.012);
    }

    /** Returns the tip of a shape that points or pinches, and the middle of any other. */
    SkinPoint focus() {
        return switch (hand.written().shape().base()) {
            case INDEX, TWO_FINGERS, TWO_SPREAD, PINCH, PINCH_OPEN, PINCH_ALL -> tip(mainFinger());
            default -> middle();
        };
    }

    /**
     * Returns the part that is brought to a small place on the face. The rest of the hand is clear of it there, so the
     * fingers that a shape is made for touch even where a knuckle stands out further.
     */
    SkinPoint atFace(Vector3dc towards, boolean touches, boolean lowOnFace) {
        Finger main = mainFinger();
        HandConfiguration.Base base = hand.written().shape().base();
        boolean open = base == HandConfiguration.Base.FLAT || base == HandConfiguration.Base.FOUR_SPREAD;
        Vector3d along = axis(form.frame(main, 2), 0, 1, 0);
        if (open && lowOnFace && (along.y > 0.6 || turned(0, 0, 1).dot(towards) > 0.6)) {
            // A palm at the mouth would hide the eyes.
            return round(main, BodySite.Part.MIDJOINT);
        }
        if (isThumbAlone() && leadsWithThumb(towards)) {
            return padOrTip(Finger.THUMB, towards);
        }
        SkinPoint focus = focus();
        if (!touches && lowOnFace && focus.radius() > 0) {
            // The higher of the two keeps the rest of the hand below the eyes.
            SkinPoint fingers = round(Finger.INDEX, BodySite.Part.MIDJOINT);
            return position(fingers).y > position(focus).y ? fingers : focus;
        }
        if (!touches) {
            return focus;
        }
        if (focus.radius() > 0 || along.dot(towards) < -0.5) {
            return leading(towards, true);
        }
        return padOrTip(main, towards);
    }

    private SkinPoint padOrTip(Finger finger, Vector3dc towards) {
        return axis(form.frame(finger, 2), 0, 0, 1).dot(towards) > 0.75 ? pad(finger) : tip(finger);
    }

    private boolean isThumbAlone() {
        HandConfiguration shape = hand.written().shape();
        return shape.base() == HandConfiguration.Base.FIST
                && shape.thumb() == HandConfiguration.Thumb.OUT
                && shape.digits().isEmpty();
    }

    /** A thumb can be brought to the face if it points there, or up, which leaves the fist below the face. */
    private boolean leadsWithThumb(Vector3dc towards) {
        Vector3d way = axis(form.frame(Finger.THUMB, 2), 0, 1, 0);
        return way.y > 0.5 || way.dot(towards) > 0.3;
    }

    /** Returns the part that first meets a surface lying in a direction. */
    SkinPoint leading(Vector3dc towards, boolean favourFocus) {
        SkinPoint palm = SkinPoint.on(id("palm"), turned(0, 0, 1));
        List<SkinPoint> spots = new ArrayList<>(List.of(
                palm, named(BodySite.Part.HANDBACK), named(BodySite.Part.THUMBSIDE), named(BodySite.Part.PINKYSIDE)));
        spots.add(new SkinPoint(id("wrist"), new Vector3d(), null, WRIST_RADIUS));
        for (Finger finger : Finger.ALL) {
            spots.addAll(List.of(tip(finger), pad(finger), round(finger, BodySite.Part.MIDJOINT)));
        }
        Finger main = mainFinger();
        boolean pointed = favourFocus && focus().radius() == 0;
        ToDoubleFunction<SkinPoint> lead = spot -> {
            double facing = spot.normal() == null ? 0 : spot.normal().dot(towards);
            boolean own =
                    spot.point().equals(id(main.id() + "_tip")) || spot.point().equals(id(main.id() + "_pad"));
            double favour = own ? (pointed ? FAVOUR : 0.002) : spot.equals(palm) && facing > 0.9 ? 0.012 : 0;
            return position(spot).dot(towards) + spot.radius() + 0.004 * facing + favour;
        };
        return spots.stream().max(Comparator.comparingDouble(lead)).orElseThrow();
    }

    /** Returns how far the hand reaches in a direction, from the origin. */
    double extent(Vector3dc towards) {
        SkinPoint spot = leading(towards, false);
        return position(spot).dot(towards) + spot.radius();
    }

    SkinPoint find(BodySite site) {
        List<SkinPoint> spots = new ArrayList<>();
        for (BodySite each = site; each != null; each = each.second()) {
            if (!each.part().onDigit()) {
                spots.add(sided(named(each.part()), each.side(), new Quaterniond()));
                continue;
            }
            for (Finger finger : fingers(each)) {
                spots.add(onDigit(finger, each));
            }
        }
        SkinPoint first = spots.get((spots.size() - 1) / 2);
        Vector3d mean = new Vector3d();
        spots.forEach(spot -> mean.fma(1.0 / spots.size(), position(spot)));
        // Several fingers touch together, and any one of them stands for the rest.
        return site.second() == null ? first : first.shifted(mean.sub(position(first)));
    }

    private List<Finger> fingers(BodySite site) {
        List<Finger> named = site.digits().stream()
                .filter(digit -> digit >= 1 && digit <= 5)
                .map(digit -> Finger.ALL.get(digit - 1))
                .toList();
        return named.isEmpty() ? List.of(mainFinger()) : named;
    }

    private Finger mainFinger() {
        HandConfiguration shape = hand.written().shape();
        return switch (shape.base()) {
            case FIST, FLAT, FOUR_SPREAD, PINCH_ALL, CEE_ALL -> Finger.MIDDLE;
            default ->
                shape.digits().stream()
                        .filter(digit -> digit >= 2 && digit <= 5)
                        .findFirst()
                        .map(digit -> Finger.ALL.get(digit - 1))
                        .orElse(Finger.INDEX);
        };
    }

    private SkinPoint onDigit(Finger finger, BodySite site) {
        return switch (site.part()) {
            case TIP -> tip(finger);
            case PAD -> pad(finger);
            case NAIL ->
                sided(
                        round(finger, BodySite.Part.NAIL),
                        site.side() == null ? BodySite.Side.DORSAL : site.side(),
                        form.frame(finger, 2));
            case BASE -> sided(round(finger, BodySite.Part.BASE), site.side(), form.frame(finger, 0));
            case DIGIT -> finger == Finger.THUMB && site.side() == null ? tip(finger) : alongDigit(finger, site);
            default -> alongDigit(finger, site);
        };
    }

    private SkinPoint alongDigit(Finger finger, BodySite site) {
        return sided(round(finger, BodySite.Part.MIDJOINT), site.side(), form.frame(finger, 1));
    }

    private SkinPoint tip(Finger finger) {
        return SkinPoint.on(id(finger.id() + "_tip"), axis(form.frame(finger, 2), 0, 1, 0));
    }

    private SkinPoint pad(Finger finger) {
        return SkinPoint.on(id(finger.id() + "_pad"), axis(form.frame(finger, 2), 0, 0, 1));
    }

    /** The rig's points lie on a digit's palm side, but for its base. */
    private SkinPoint round(Finger finger, BodySite.Part part) {
        if (part == BodySite.Part.BASE) {
            return new SkinPoint(id(finger.id() + "_base"), new Vector3d(), null, 0.011);
        }
        boolean last = part == BodySite.Part.NAIL;
        Vector3d inward = axis(form.frame(finger, last ? 2 : 1), 0, 0, -FINGER_RADIUS);
        return new SkinPoint(id(finger.id() + (last ? "_pad" : "_mid")), inward, null, FINGER_RADIUS);
    }

    private SkinPoint named(BodySite.Part part) {
        int ulnar = hand.side().sign();
        return switch (part) {
            case PALM -> SkinPoint.on(id("palm"), turned(0, 0, 1));
            case HANDBACK -> SkinPoint.on(id("hand_back"), turned(0, 0, -1));
            case THUMBSIDE -> SkinPoint.on(id("hand_radial"), turned(-ulnar, 0, 0));
            case PINKYSIDE -> SkinPoint.on(id("hand_ulnar"), turned(ulnar, 0, 0));
            case THUMBBALL -> new SkinPoint(id("thumb_base"), new Vector3d(), null, 0.014);
            case WRISTBACK -> new SkinPoint(id("wrist"), new Vector3d(), null, WRIST_RADIUS);
            case WRISTPULSE -> new SkinPoint(id("wrist"), turned(0, 0, WRIST_RADIUS), turned(0, 0, 1), 0);
            case UPPERARM -> SkinPoint.on(id("upper_arm"), Axes.OUT);
            case ELBOW -> onElbow(new Vector3d(0, -0.8, 0.6));
            case ELBOWINSIDE -> onElbow(new Vector3d(-0.48 * ulnar, 0.64, 0.6));
            case LOWERARM -> {
                Vector3d bone = body.point(id("elbow"), hand).lerp(hand.wrist(), 0.5);
                Vector3d inward = bone.sub(body.point(id("forearm"), hand));
                yield new SkinPoint(id("forearm"), inward, null, inward.length());
            }
            default -> middle();
        };
    }

    private SkinPoint onElbow(Vector3dc normal) {
        return new SkinPoint(id("elbow"), normal.mul(ARM_RADIUS, new Vector3d()), normal, 0);
    }

    /** Narrows a round part to the side of it that is named. */
    private SkinPoint sided(SkinPoint spot, BodySite.@Nullable Side side, Quaterniondc frame) {
        if (side == null || spot.normal() != null) {
            return spot;
        }
        int ulnar = hand.side().sign();
        Vector3d normal =
                switch (side) {
                    case PALMAR, FRONT -> axis(frame, 0, 0, 1);
                    case DORSAL, BACK -> axis(frame, 0, 0, -1);
                    case RADIAL -> axis(frame, -ulnar, 0, 0);
                    case ULNAR -> axis(frame, ulnar, 0, 0);
                    default -> null;
                };
        return normal == null ? spot : new SkinPoint(spot.point(), spot.skin(normal), normal, 0);
    }

    private Vector3d axis(Quaterniondc frame, double x, double y, double z) {
        return hand.turn().transform(frame.transform(new Vector3d(x, y, z)));
    }

    private Vector3d turned(double x, double y, double z) {
        return hand.turn().transform(new Vector3d(x, y, z));
    }

    private String id(String stem) {
        return hand.side().id(stem);
    }
}
