package mudra.notation.internal.hand;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.api.base.Side;
import mudra.api.clip.ReadContext;
import mudra.api.rig.Finger;
import mudra.notation.sign.HandConfiguration;
import mudra.notation.sign.HandConfiguration.Base;
import mudra.notation.sign.HandConfiguration.Bend;

/** Turns a notated handshape into finger values, starting from the handshape table. One thread uses it at a time. */
public final class HandshapeCompiler {
    private final ReadContext context;
    private final Consumer<String> notes;
    private final ThumbReach reach;
    private final ThumbRules thumb;
    private final Map<HandConfiguration, DigitValues> known = new HashMap<>();

    public HandshapeCompiler(ReadContext context, Consumer<String> notes) {
        this.context = context;
        this.notes = notes;
        reach = new ThumbReach(new DigitModel(context.paradigm(), context.reference()));
        thumb = new ThumbRules(reach, this::table);
    }

    /** Returns all finger values of one hand, by their sided ids. */
    public Map<String, Double> values(HandConfiguration shape, Side side) {
        return known.computeIfAbsent(shape, this::compile).on(side);
    }

    private DigitValues compile(HandConfiguration shape) {
        HandConfiguration second = shape.second();
        if (second == null) {
            return single(shape);
        }
        DigitValues between = single(shape).towards(single(second), 0.5);
        boolean pinches = FingerRules.isPinch(shape.base()) && FingerRules.isPinch(second.base());
        return pinches ? reach.pinch(between, FingerRules.opposed(shape), FingerRules.selected(shape)) : between;
    }

    private DigitValues single(HandConfiguration shape) {
        if (Stream.concat(Stream.ofNullable(shape.bend()), shape.bends().values().stream())
                .anyMatch(FingerRules::setsOuterJointsApart)) {
            notes.accept(
                    "a finger's outer two joints bend together, so a bending that sets them apart is approximated");
        }
        boolean opposes = FingerRules.isPinch(shape.base()) || FingerRules.isCee(shape.base());
        DigitValues digits = opposes ? opposing(shape) : thumb.place(fingers(shape, shape.base()), shape);
        Bend thumbBend = shape.bends().get(1);
        if (thumbBend == null
                && shape.base() == Base.FIST
                && shape.thumb() == HandConfiguration.Thumb.OUT
                && !shape.exempted().contains(1)) {
            // The thumb is all that such a hand has left to bend.
            thumbBend = shape.bend();
        } else if (isBendingIdle(shape)) {
            notes.accept("a fist's fingers take no bending but the double one, so it is played as a plain fist");
        }
        if (thumbBend != null && !FingerRules.isPinch(shape.base())) {
            digits.set(
                    Finger.THUMB, DigitValues.CURL, 0.8 * Math.max(FingerRules.curl(thumbBend), thumbBend.base() / 8));
        }
        for (HandConfiguration.Crossing crossing : shape.crossings()) {
            digits = thumb.touch(
                    digits, FingerRules.digit(crossing.digit()), FingerRules.digit(crossing.other()), crossing.part());
        }
        if (shape.thumbBetween().size() == 2) {
            digits = thumb.wedge(
                    digits,
                    shape.thumbBetween().stream()
                            .map(number -> FingerRules.digit(Math.max(2, number)))
                            .toList());
        }
        if (shape.thumbEnclosed()) {
            ThumbRules.enclose(digits);
        }
        return digits;
    }

    private static boolean isBendingIdle(HandConfiguration shape) {
        Bend bend = shape.bend();
        // A fist is doubly hooked as it is.
        return bend != null
                && !bend.equals(Bend.DOUBLE_BENT)
                && !bend.equals(Bend.DOUBLE_HOOKED)
                && FingerRules.selected(shape).isEmpty();
    }

    /** Returns a base of the table with the shape's own choice of fingers, and their bendings. */
    private DigitValues fingers(HandConfiguration shape, Base base) {
        DigitValues digits = table(base.tableName());
        List<Finger> selected = FingerRules.selected(shape);
        if (FingerRules.isReselected(shape)) {
            FingerRules.reselect(digits, base, selected);
        }
        for (Finger finger : DigitValues.FINGERS) {
            Bend own = shape.bends().get(finger.ordinal() + 1);
            boolean spared = shape.exempted().contains(finger.ordinal() + 1);
            boolean bends = selected.contains(finger) || (base == Base.FIST && Bend.DOUBLE_BENT.equals(shape.bend()));
            Bend bend = own != null ? own : bends && !spared ? shape.bend() : null;
            if (bend == null) {
                continue;
            }
            boolean faces = FingerRules.isPinch(base)
                    && selected.contains(finger)
                    && (own == null || finger == FingerRules.opposed(shape));
            if (faces) {
                FingerRules.bendOpposed(digits, finger, bend);
            } else {
                FingerRules.bend(digits, finger, bend);
            }
        }
        return digits;
    }

    /** A cee is the pinch of the same fingers, opened. */
    private DigitValues opposing(HandConfiguration shape) {
        Base pinchBase =
                switch (shape.base()) {
                    case CEE -> Base.PINCH;
                    case CEE_ALL -> Base.PINCH_ALL;
                    case CEE_OPEN -> Base.PINCH_OPEN;
                    default -> shape.base();
                };
        Finger opposed = FingerRules.opposed(shape);
        List<Finger> facing = FingerRules.selected(shape).stream()
                .filter(finger -> finger == opposed || !shape.bends().containsKey(finger.ordinal() + 1))
                .toList();
        DigitValues start = fingers(shape, pinchBase);
        start.add(Finger.THUMB, DigitValues.FOLD, 0.25 * (opposed.ordinal() - 1));
        boolean asListed = shape.bend() == null
                && shape.bends().isEmpty()
                && !FingerRules.isReselected(shape)
                && opposed == Finger.INDEX;
        DigitValues pinch = asListed ? start : reach.pinch(start, opposed, facing);

        DigitValues listedPinch = table("pinch12");
        DigitValues listedCee = table("cee12");
        DigitValues cee = pinch.copy();
        // Flat fingers stay near square to the palm, and the thumb does the opening.
        double lift = (listedCee.get(Finger.INDEX, DigitValues.FOLD) - listedPinch.get(Finger.INDEX, DigitValues.FOLD))
                * (Bend.BENT.equals(shape.bend()) ? 0.4 : 1);
        for (Finger finger : facing) {
            cee.add(finger, DigitValues.FOLD, lift);
            if (Bend.BENT.equals(shape.bend())) {
                cee.set(finger, DigitValues.CURL, 0);
            }
        }
        for (int joint = 0; joint <= DigitValues.ROLL; joint++) {
            cee.add(Finger.THUMB, joint, listedCee.get(Finger.THUMB, joint) - listedPinch.get(Finger.THUMB, joint));
        }
        return pinch.towards(cee, opening(shape));
    }

    /** Returns how far a shape is open: 0 for a pinch, and 1 for a plain cee. */
    private static double opening(HandConfiguration shape) {
        boolean slack = shape.opening() == HandConfiguration.Opening.SLACK;
        if (FingerRules.isPinch(shape.base())) {
            return slack ? 0.25 : 0;
        }
        if (shape.opening() == HandConfiguration.Opening.TIGHT || shape.thumb() == HandConfiguration.Thumb.ACROSS) {
            return 0.45;
        }
        return slack || shape.thumb() != null ? 1.6 : 1;
    }

    private DigitValues table(String name) {
        return Optional.ofNullable(context.handshapes().get(name))
                .map(DigitValues::of)
                .orElseThrow(() -> new MudraException(
                        "", "no running bundle has the handshape " + name, "Start the bundle mudra.registry."));
    }
}
