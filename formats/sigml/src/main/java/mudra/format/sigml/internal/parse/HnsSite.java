package mudra.format.sigml.internal.parse;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import mudra.format.sigml.internal.parse.HamNoSysParser.SiteContext;
import mudra.format.sigml.internal.parse.HamNoSysParser.SpotContext;
import mudra.notation.sign.BodySite;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Turns a HamNoSys site phrase into the tree's. */
final class HnsSite {
    private HnsSite() {}

    static BodySite read(SiteContext site, ParsedSymbols phrases) {
        BodySite second = site.spot().size() > 1 ? spot(site.spot(1), null, phrases) : null;
        BodySite first = spot(site.spot(0), second, phrases);
        if (second != null && first.part().onDigit() && second.part().onDigit()) {
            // "Index between middle, tip" names the part once for both.
            BodySite other = borrow(second, first, null);
            return borrow(first, second, other);
        }
        return first;
    }

    private static BodySite borrow(BodySite site, BodySite from, @Nullable BodySite second) {
        return new BodySite(
                site.part() == BodySite.Part.DIGIT ? from.part() : site.part(),
                site.side(),
                site.digits().isEmpty() ? from.digits() : site.digits(),
                second);
    }

    private static BodySite spot(SpotContext spot, @Nullable BodySite second, ParsedSymbols phrases) {
        BodySite.Side side = side(spot, phrases);
        if (spot.part != null) {
            return new BodySite(
                    ParsedSymbols.constant(BodySite.Part.class, ParsedSymbols.name(spot.part)),
                    side,
                    List.of(),
                    second);
        }
        List<Integer> digits = ParsedSymbols.digits(spot.DIGIT());
        List<BodySite.Part> parts =
                spot.FINGERPART().stream().map(HnsHandshape::part).distinct().toList();
        BodySite other = second == null && parts.size() > 1
                ? new BodySite(parts.get(parts.size() - 1), side, digits, null)
                : second;
        return new BodySite(parts.isEmpty() ? BodySite.Part.DIGIT : parts.get(0), side, digits, other);
    }

    private static BodySite.@Nullable Side side(SpotContext spot, ParsedSymbols phrases) {
        List<Token> marks = Stream.of(spot.face, spot.right, spot.left)
                .filter(Objects::nonNull)
                .toList();
        if (marks.isEmpty()) {
            return null;
        }
        marks.stream().skip(1).forEach(phrases::skip);
        boolean right = spot.right != null;
        return switch (ParsedSymbols.name(marks.get(0))) {
            case "palm" -> BodySite.Side.PALMAR;
            case "handback" -> BodySite.Side.DORSAL;
            case "thumbside" -> BodySite.Side.RADIAL;
            case "pinkyside" -> BodySite.Side.ULNAR;
            case "lrat" -> right ? BodySite.Side.RIGHT_AT : BodySite.Side.LEFT_AT;
            default -> right ? BodySite.Side.RIGHT_BESIDE : BodySite.Side.LEFT_BESIDE;
        };
    }
}
