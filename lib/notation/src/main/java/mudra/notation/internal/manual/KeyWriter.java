package mudra.notation.internal.manual;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.clip.Anchor;
import mudra.api.clip.Ease;
import mudra.api.clip.Handshape;
import mudra.api.clip.Key;
import mudra.api.rig.Finger;
import mudra.io.text.Numbers;
import mudra.kinematics.ArmDimensions;
import mudra.kinematics.Scalars;
import mudra.motion.KeyValues;
import mudra.motion.Rest;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Writes a passage as keys that name no position on the reference body, only anchors and contacts. */
final class KeyWriter {
    /** A hand this near the part of the other that it was placed by is anchored there, in metres. */
    private static final double NEAR = 0.2;

    /** The keys of a straight stroke that one key does not describe. */
    private static final int STEPS = 6;

    /** At this share of their rise, two hands have come this share of the way, and are this much further apart, in metres. */
    private static final double APPROACH_TIME = 0.65;

    private static final double APPROACH_WAY = 0.75;
    private static final double APPROACH_GAP = 0.06;

    /** A hand's middle comes beside the head between these heights, and these distances from the midline, in metres. */
    private static final double AT_NECK = -0.02;

    private static final double AT_EAR = 0.12;
    private static final double BEFORE_FACE = 0.05;
    private static final double BESIDE_FACE = 0.13;

    /** Such a hand may have been placed by one of these, and counts as beside the face above this height, in metres. */
    private static final Set<String> MIDDLE_OF_FACE = Set.of("nose", "mouth", "chin");

    private static final double AT_CHIN = 0.06;

    private final Body body;
    private final Passage passage;
    private final Map<String, Handshape> handshapes;
    private final PostureLimiter limiter;
    private final List<Key> keys = new ArrayList<>();
    private final Set<Side> risen = EnumSet.noneOf(Side.class);

    /** The hands that have left the middle of the face. A curve keeps this from its start, or would lurch on a larger head. */
    private final Set<Side> offFace = EnumSet.noneOf(Side.class);

    KeyWriter(Body body, Passage passage, Map<String, Handshape> handshapes) {
        this.passage = passage;
        this.handshapes = handshapes;
        this.body = body;
        limiter = new PostureLimiter(body, passage);
    }

    /** Returns the keys of the passage, which starts at a time, which is after 0. */
    List<Key> write(double start) {
        Hands last = limiter.settle(0);
        approach(last).ifPresent(hands -> add(hands, APPROACH_TIME * start, Ease.SMOOTH));
        add(last, start, Ease.SMOOTH);
        double from = 0;
        for (Passage.Beat beat : passage.beats()) {
            int steps = !beat.sampled() && needsSteps(from, beat.share(), last) ? STEPS : 1;
            for (int step = 1; step <= steps; step++) {
                double share = step == steps ? beat.share() : from + (beat.share() - from) * step / steps;
                Hands next = limiter.settle(share);
                for (Side side : Side.BOTH) {
                    if (!next.of(side).rests() && !risen.contains(side)) {
                        keys.add(key(last, side, start + from * passage.seconds())
                                .build());
                    }
                }
                add(next, start + share * passage.seconds(), beat.sampled() || steps > 1 ? Ease.LINEAR : Ease.SMOOTH);
                last = next;
            }
            from = beat.share();
        }
        return keys;
    }

    /** Returns a moment of the rise for two hands that end close together, so that they do not cross on the way. */
    private Optional<Hands> approach(Hands first) {
        if (first.left().rests()
                || first.right().rests()
                || first.left().wrist().distance(first.right().wrist()) > 2 * body.handLength()) {
            return Optional.empty();
        }
        Vector3d apart = middle(first.right())
                .sub(middle(first.left()))
                .add(Axes.outward(Side.RIGHT).mul(0.02, new Vector3d()));
        Vector3dc half = apart.normalize(APPROACH_GAP / 2);
        Hands rising = first.map(hand -> {
            Hand rest = body.resting(hand.side());
            PlacedContact touch = hand.touch();
            return rest.plus(rest, hand, APPROACH_WAY, body.arc())
                    .moved(half.mul(-hand.side().sign(), new Vector3d()))
                    .placedBy(
                            hand.anchor(),
                            touch == null
                                    ? null
                                    : new PlacedContact(touch.mover(), touch.target(), touch.offset(), false));
        });
        return Optional.of(rising);
    }

    private Vector3d middle(Hand hand) {
        return body.point(hand.side().id("middle_base"), hand);
    }

    /**
     * One key does not do where the hands would meet on the way, nor where one leaves or joins the other as that moves,
     * since it would be dragged along.
     */
    private boolean needsSteps(double from, double to, Hands first) {
        Hands last = passage.at(to);
        if (passage.at(from).isLike(last)
                || first.left().rests()
                || first.right().rests()) {
            return false;
        }
        for (Side side : Side.BOTH) {
            PlacedContact before = nearOther(first, side);
            PlacedContact after = nearOther(last, side);
            boolean otherMoves = first.of(side.other())
                            .wrist()
                            .distance(last.of(side.other()).wrist())
                    > 0.02;
            if (otherMoves && (before == null) != (after == null)) {
                return true;
            }
        }
        return DoubleStream.of(0.3, 0.5, 0.7)
                .anyMatch(share -> limiter.collide(passage.at(from + share * (to - from))));
    }

    private void add(Hands hands, double time, Ease ease) {
        if (ease != Ease.LINEAR) {
            offFace.clear();
            hands.signing().filter(this::isOffFace).forEach(hand -> offFace.add(hand.side()));
        }
        for (Side side : List.of(Side.RIGHT, Side.LEFT)) {
            if (!hands.of(side).rests()) {
                risen.add(side);
            }
            if (risen.contains(side)) {
                keys.add(key(hands, side, time).ease(ease).build());
            }
        }
    }

    private Key.Builder key(Hands hands, Side side, double time) {
        Hand hand = hands.of(side);
        Key.Builder key = Key.at(time);
        KeyValues numbers = new KeyValues(body.paradigm(), key);
        (hand.rests() ? Rest.fingers(handshapes, side) : hand.shape()).forEach(numbers::put);
        numbers.putPalm(side, hand.stored());
        String spread = ArmDimensions.spread(side);
        Arm arm = body.arm(side);
        numbers.put(spread, hand.rests() ? Rest.SPREAD : arm.spread(hand));
        if (hand.rests()) {
            numbers.putWrist(side, hand.wrist().div(arm.reach(), new Vector3d()));
            return key.anchor(side, Anchor.NONE);
        }
        PlacedContact touch = hand.touch();
        boolean closed = touch != null && touch.closed();
        PlacedContact near = closed ? null : nearOther(hands, side);
        Anchor anchor = near != null ? Anchor.at(near.target()) : closed ? Anchor.at(hand.anchor()) : origin(hand);
        Vector3d values = from(anchor, hands, side);
        if (Math.abs(values.get(values.maxComponent())) > 1) {
            anchor = Anchor.at(side.id("shoulder"));
            values = from(anchor, hands, side);
        }
        numbers.putWrist(side, values);
        if (touch != null && closed) {
            Vector3d offset =
                    touch.offset().mul(side.sign(), 1, 1, new Vector3d()).div(body.handLength());
            key.contact(new mudra.api.clip.Contact(
                    touch.mover(),
                    touch.target(),
                    Numbers.round(offset.x),
                    Numbers.round(offset.y),
                    Numbers.round(offset.z)));
        }
        return key.anchor(side, anchor);
    }

    /** A free hand is measured more and more from the ear as it comes beside the head. On a larger head it would hide an eye. */
    private Anchor origin(Hand hand) {
        if (body.isOnHead(hand.anchor())) {
            return Anchor.at(offFace.contains(hand.side()) ? hand.side().id("ear") : hand.anchor());
        }
        Vector3d middle = middle(hand);
        double weight = Numbers.round(Scalars.smoothstep(AT_NECK, AT_EAR, middle.y)
                * Scalars.smoothstep(BEFORE_FACE, BESIDE_FACE, Math.abs(middle.x)));
        String ear = (middle.x > 0 ? Side.LEFT : Side.RIGHT).id("ear");
        return weight == 0 ? Anchor.at(hand.anchor()) : new Anchor(ear, weight);
    }

    /** Tells whether a hand that was placed by the middle of the face is now beside it. At a named part, its tips count too. */
    private boolean isOffFace(Hand hand) {
        Stream<String> tips =
                Finger.ALL.stream().filter(finger -> hand.isAtFace()).map(finger -> finger.id() + "_tip");
        return MIDDLE_OF_FACE.contains(hand.anchor())
                && middle(hand).y > AT_CHIN
                && Stream.concat(Stream.of("middle_base"), tips)
                        .allMatch(part ->
                                hand.side().sign() * body.point(hand.side().id(part), hand).x > BEFORE_FACE);
    }

    /** Returns the touch by which a hand follows the other arm, unless that arm follows it. */
    private @Nullable PlacedContact nearOther(Hands hands, Side side) {
        PlacedContact touch = hands.of(side).touch();
        if (touch == null
                || !body.isOnArm(touch.target(), side.other())
                || body.gap(touch, hands).length() > NEAR) {
            return null;
        }
        PlacedContact others = hands.of(side.other()).touch();
        boolean mutual = others != null && body.isOnArm(others.target(), side);
        return others != null && mutual && (side == Side.LEFT || others.closed()) ? null : touch;
    }

    private Vector3d from(Anchor anchor, Hands hands, Side side) {
        return hands.of(side)
                .wrist()
                .fma(-anchor.weight(), body.point(anchor.point(), hands), new Vector3d())
                .div(body.arm(side).reach());
    }
}
