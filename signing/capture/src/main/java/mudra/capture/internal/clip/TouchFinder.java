package mudra.capture.internal.clip;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Follows what one hand touches, frame after frame. It stays with a pair of points for as long as that pair serves, since
 * each change of pair moves the hand a little on a body of other proportions.
 */
final class TouchFinder {
    /** A touch ends at this multiple of the distance at which it starts. */
    private static final double RELEASE = 1.6;

    /** Another pair takes over when it is better by this much, in metres. */
    private static final double BETTER = 0.02;

    private @Nullable TouchCandidate held;

    /** Returns this frame's touch. The targets' kinds are tried in their order. */
    Optional<TouchCandidate> next(List<MatchedPoint> movers, Map<TouchCandidate.Kind, List<MatchedPoint>> targets) {
        Optional<TouchCandidate> kept = Optional.ofNullable(held)
                .flatMap(last -> TouchCandidate.nearest(
                        named(movers, last.mover()),
                        named(targets.getOrDefault(last.kind(), List.of()), last.target()),
                        last.kind()))
                .filter(touch -> touch.apart() < RELEASE);
        Optional<TouchCandidate> chosen = targets.entrySet().stream()
                .flatMap(kind -> choose(
                        TouchCandidate.nearest(movers, kind.getValue(), kind.getKey()),
                        kept.filter(touch -> touch.kind() == kind.getKey()))
                        .stream())
                .findFirst();
        held = chosen.orElse(null);
        return chosen;
    }

    private static Optional<TouchCandidate> choose(Optional<TouchCandidate> nearest, Optional<TouchCandidate> kept) {
        return nearest.filter(touch -> touch.apart() < 1)
                .filter(touch -> kept.isEmpty() || touch.rank() < kept.get().rank() - BETTER)
                .or(() -> kept);
    }

    private static List<MatchedPoint> named(List<MatchedPoint> spots, MatchedPoint like) {
        return spots.stream().filter(spot -> spot.name().equals(like.name())).toList();
    }
}
