package mudra.format.sigml.internal.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import mudra.format.sigml.internal.parse.HamNoSysParser.DetailContext;
import mudra.format.sigml.internal.parse.HamNoSysParser.FormContext;
import mudra.format.sigml.internal.parse.HamNoSysParser.ShapeContext;
import mudra.notation.sign.BodySite;
import mudra.notation.sign.HandConfiguration;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Turns a HamNoSys handshape phrase into the tree's. */
final class HnsHandshape {
    private final HandConfiguration.Base base;
    private final List<Integer> named = new ArrayList<>();
    private final Map<Integer, HandConfiguration.Bend> bends = new TreeMap<>();
    private final List<HandConfiguration.Crossing> crossings = new ArrayList<>();
    private List<Integer> thumbBetween = List.of();
    private HandConfiguration.@Nullable Thumb thumb;
    private HandConfiguration.@Nullable Bend bend;

    /** What is said of single digits follows the last form, and holds for both of an in-between shape. */
    private HnsHandshape(FormContext form, ShapeContext whole) {
        base = HandConfiguration.Base.values()[form.base.getText().charAt(0) - Symbol.code("fist")];
        for (DetailContext detail : form.detail()) {
            if (detail.THUMB() != null) {
                thumb = HandConfiguration.Thumb.values()[detail.getText().charAt(0) - Symbol.code("thumboutmod")];
            } else if (detail.DIGIT().isEmpty()) {
                bend = bend(detail.BENDING());
            }
        }
        FormContext last = whole.form(whole.form().size() - 1);
        Stream.of(form, last).distinct().flatMap(each -> each.detail().stream()).forEach(this::addDigits);
        for (TerminalNode part : form.FINGERPART()) {
            int finger = named.stream().filter(digit -> digit > 1).findFirst().orElse(2);
            crossings.add(new HandConfiguration.Crossing(1, finger, part(part)));
        }
    }

    static HandConfiguration read(ShapeContext shape) {
        boolean enclosed = shape.enclosed != null;
        HandConfiguration second =
                shape.form().size() > 1 ? new HnsHandshape(shape.form(1), shape).build(enclosed, null) : null;
        return new HnsHandshape(shape.form(0), shape).build(enclosed, second);
    }

    static BodySite.Part part(TerminalNode fingerPart) {
        return ParsedSymbols.constant(BodySite.Part.class, ParsedSymbols.tail(fingerPart.getSymbol()));
    }

    private void addDigits(DetailContext detail) {
        List<Integer> digits = ParsedSymbols.digits(detail.DIGIT());
        if (digits.isEmpty()) {
            return;
        }
        if (detail.FINGERPART() != null) {
            crossings.add(new HandConfiguration.Crossing(digits.get(0), digits.get(1), part(detail.FINGERPART())));
        } else if (detail.BETWEEN() != null) {
            thumbBetween = digits;
        } else if (!detail.BENDING().isEmpty()) {
            bends.put(digits.get(0), bend(detail.BENDING()));
        } else if (!named.contains(digits.get(0))) {
            named.add(digits.get(0));
        }
    }

    /** Bendings written together add up, as the two halves of a double bend. */
    private static HandConfiguration.Bend bend(List<TerminalNode> marks) {
        return marks.stream()
                .map(mark -> switch (ParsedSymbols.name(mark)) {
                    case "fingerstraightmod" -> HandConfiguration.Bend.BENT;
                    case "fingerbendmod" -> HandConfiguration.Bend.ROUND;
                    case "fingerhookmod" -> HandConfiguration.Bend.HOOKED;
                    case "doublebent" -> HandConfiguration.Bend.DOUBLE_BENT;
                    default -> HandConfiguration.Bend.DOUBLE_HOOKED;
                })
                .reduce(
                        HandConfiguration.Bend.STRAIGHT,
                        (a, b) -> new HandConfiguration.Bend(
                                Math.max(a.base(), b.base()),
                                Math.max(a.middle(), b.middle()),
                                Math.max(a.end(), b.end())));
    }

    /** A bare digit picks the shape's fingers where the shape has a choice, and is spared the bending where not. */
    private HandConfiguration build(boolean enclosed, @Nullable HandConfiguration second) {
        List<Integer> fingers = named.stream().filter(digit -> digit > 1).toList();
        boolean picks =
                switch (base) {
                    case INDEX, PINCH, PINCH_OPEN, CEE, CEE_OPEN -> true;
                    case TWO_FINGERS, TWO_SPREAD -> fingers.size() > 1;
                    default -> bend == null;
                };
        List<Integer> exempted = named.stream()
                .filter(digit -> bend != null && (digit == 1 || !picks))
                .toList();
        HandConfiguration.Opening opening = null;
        if (base.compareTo(HandConfiguration.Base.CEE) >= 0 && thumb != null && thumb != HandConfiguration.Thumb.OUT) {
            opening = thumb == HandConfiguration.Thumb.ACROSS
                    ? HandConfiguration.Opening.TIGHT
                    : HandConfiguration.Opening.SLACK;
        }
        return new HandConfiguration(
                base,
                opening == null ? thumb : null,
                bend,
                opening,
                picks ? fingers : List.of(),
                Map.copyOf(bends),
                exempted,
                0,
                thumbBetween,
                enclosed,
                List.copyOf(crossings),
                second);
    }
}
