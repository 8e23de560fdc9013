package mudra.capture.internal.hand;

import java.util.Arrays;
import mudra.kinematics.Scalars;

/** Levenberg–Marquardt for a few bounded unknowns, with slopes by differences. */
final class LeastSquares {
    private static final int MOST_STEPS = 25;
    private static final double NUDGE = 1e-5;

    /** A step that gains a smaller share of the cost is the last. */
    private static final double SETTLED = 2e-3;

    private static final double MOST_DAMPING = 1e4;

    /** Fills {@code errors} for a guess. */
    @FunctionalInterface
    interface Errors {
        void measure(double[] guess, double[] errors);
    }

    private LeastSquares() {}

    /** Improves {@code guess} in place, and returns the sum of its squared errors. */
    static double solve(double[] guess, double[] low, double[] high, int count, Errors model) {
        int n = guess.length;
        double[] errors = new double[count];
        double[] tried = new double[count];
        double[][] slopes = new double[n][count];
        double[][] normal = new double[n][n];
        double[] downhill = new double[n];
        Arrays.setAll(guess, i -> Scalars.clamp(guess[i], low[i], high[i]));
        model.measure(guess, errors);
        double cost = dot(errors, errors);
        double damping = 0.02;
        for (int step = 0; step < MOST_STEPS; step++) {
            for (int i = 0; i < n; i++) {
                double kept = guess[i];
                double nudge = kept + NUDGE > high[i] ? -NUDGE : NUDGE;
                guess[i] += nudge;
                model.measure(guess, tried);
                guess[i] = kept;
                for (int row = 0; row < count; row++) {
                    slopes[i][row] = (tried[row] - errors[row]) / nudge;
                }
                downhill[i] = -dot(slopes[i], errors);
                if (downhill[i] > 0 ? kept >= high[i] : kept <= low[i]) {
                    Arrays.fill(slopes[i], 0);
                    downhill[i] = 0;
                }
                for (int j = 0; j <= i; j++) {
                    normal[i][j] = dot(slopes[i], slopes[j]);
                }
            }
            double before = cost;
            while (cost >= before && damping < MOST_DAMPING) {
                double[] next = cholesky(normal, damping, downhill);
                Arrays.setAll(next, i -> Scalars.clamp(guess[i] + next[i], low[i], high[i]));
                model.measure(next, tried);
                if (dot(tried, tried) < cost) {
                    cost = dot(tried, tried);
                    System.arraycopy(next, 0, guess, 0, n);
                    System.arraycopy(tried, 0, errors, 0, count);
                    damping /= 3;
                } else {
                    damping *= 5;
                }
            }
            if (!(before - cost > SETTLED * before)) {
                break;
            }
        }
        return cost;
    }

    /** Solves a symmetric system, given by its lower half, with its diagonal raised. */
    private static double[] cholesky(double[][] matrix, double damping, double[] right) {
        int n = right.length;
        double[][] lower = new double[n][n];
        double[] x = right.clone();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j <= i; j++) {
                double sum = matrix[i][j] + (i == j ? damping * (matrix[i][i] + 1) : 0);
                for (int k = 0; k < j; k++) {
                    sum -= lower[i][k] * lower[j][k];
                }
                lower[i][j] = i == j ? Math.sqrt(sum) : sum / lower[j][j];
            }
            for (int k = 0; k < i; k++) {
                x[i] -= lower[i][k] * x[k];
            }
            x[i] /= lower[i][i];
        }
        for (int i = n - 1; i >= 0; i--) {
            for (int k = i + 1; k < n; k++) {
                x[i] -= lower[k][i] * x[k];
            }
            x[i] /= lower[i][i];
        }
        return x;
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
