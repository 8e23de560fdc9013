package mudra.format.sigml.internal.parse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mudra.format.sigml.internal.parse.HamNoSysParser.ModifierContext;
import mudra.format.sigml.internal.parse.HamNoSysParser.MotionContext;
import mudra.notation.sign.Movement;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Turns one HamNoSys movement symbol and its modifiers into a motion. */
final class HnsStroke {
    private final ParsedSymbols phrases;

    /** By the token type of what they belong to: a size belongs to the arc, zigzag or ellipse before it, or else to the head. */
    private final Map<Integer, Movement.Size> sizes = new HashMap<>();

    private final Map<Integer, ModifierContext> marks = new LinkedHashMap<>();
    private final List<Double> clock = new ArrayList<>();
    private final Set<String> manner = new HashSet<>();
    private int fullTurns;

    private HnsStroke(MotionContext motion, ParsedSymbols phrases) {
        this.phrases = phrases;
        int sized = motion.head.getType();
        for (ModifierContext modifier : motion.modifier()) {
            Token mark = modifier.mark;
            int type = mark.getType();
            if (type == HamNoSysParser.SIZE) {
                sizes.put(sized, ParsedSymbols.name(mark).equals("smallmod") ? Movement.Size.SMALL : Movement.Size.BIG);
            } else if (type == HamNoSysParser.MANNER) {
                manner.add(ParsedSymbols.name(mark));
            } else if (type == HamNoSysParser.CLOCK
                    && motion.head.getType() == HamNoSysParser.CIRCLE
                    && clock.size() < 2) {
                if (ParsedSymbols.name(mark).equals("clockfull")) {
                    fullTurns++;
                } else {
                    clock.add(degrees(modifier));
                }
            } else if (marks.putIfAbsent(type, modifier) == null) {
                sized = type;
            } else {
                phrases.skip(mark);
            }
        }
    }

    static Movement read(MotionContext motion, ParsedSymbols phrases) {
        HnsStroke stroke = new HnsStroke(motion, phrases);
        Movement built = stroke.build(motion);
        stroke.marks.values().forEach(unused -> phrases.skip(unused.mark));
        return SharedValues.styled(built, stroke.manner::contains, 1);
    }

    static Movement.Growth growth(Token mark) {
        return ParsedSymbols.constant(Movement.Growth.class, ParsedSymbols.name(mark));
    }

    private Movement build(MotionContext motion) {
        Token head = motion.head;
        Movement.Size size = size(head.getType());
        return switch (head.getType()) {
            case HamNoSysParser.MOVE ->
                new Movement.Directed(ParsedSymbols.direction(head, motion.second), size, curve(), zigzag(true));
            case HamNoSysParser.CIRCLE ->
                new Movement.Circular(
                        ParsedSymbols.direction(head, motion.second),
                        size,
                        clock.isEmpty() ? null : clock.get(0),
                        clock.size() < 2 ? null : clock.get(1),
                        fullTurns,
                        ellipse(),
                        growth(),
                        zigzag(false));
            case HamNoSysParser.FINGERPLAY -> new Movement.FingerPlay(ParsedSymbols.digits(motion.DIGIT()));
            case HamNoSysParser.CROSS ->
                new Movement.Cross(ParsedSymbols.name(head).equals("movex"), size);
            default ->
                new Movement.Wrist(ParsedSymbols.constant(Movement.Wrist.Kind.class, ParsedSymbols.tail(head)), size);
        };
    }

    private Movement.Size size(int type) {
        return sizes.getOrDefault(type, Movement.Size.NORMAL);
    }

    private double degrees(ModifierContext modifier) {
        boolean whole =
                modifier.second != null && ParsedSymbols.name(modifier.second).equals("clockfull");
        if (whole) {
            phrases.skip(modifier.second);
        }
        return ParsedSymbols.degrees(modifier.mark, whole ? null : modifier.second);
    }

    private Movement.@Nullable Curve curve() {
        ModifierContext arc = marks.remove(HamNoSysParser.ARC);
        return arc == null ? null : new Movement.Curve(degrees(arc), size(HamNoSysParser.ARC));
    }

    private Movement.@Nullable Zigzag zigzag(boolean slanted) {
        ModifierContext zigzag = marks.remove(HamNoSysParser.ZIGZAG);
        if (zigzag == null) {
            return null;
        }
        Movement.Ellipse plane = slanted ? ellipse() : null;
        return new Movement.Zigzag(
                ParsedSymbols.name(zigzag.mark).equals("wavy"),
                size(HamNoSysParser.ZIGZAG),
                growth(),
                plane == null ? null : plane.slant());
    }

    private Movement.@Nullable Ellipse ellipse() {
        ModifierContext ellipse = marks.remove(HamNoSysParser.ELLIPSE);
        return ellipse == null
                ? null
                : new Movement.Ellipse(
                        ParsedSymbols.constant(Movement.Slant.class, ParsedSymbols.tail(ellipse.mark)),
                        size(HamNoSysParser.ELLIPSE));
    }

    private Movement.Growth growth() {
        ModifierContext growth = marks.remove(HamNoSysParser.GROWTH);
        return growth == null ? Movement.Growth.STEADY : growth(growth.mark);
    }
}
