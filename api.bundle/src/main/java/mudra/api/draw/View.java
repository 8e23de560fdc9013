package mudra.api.draw;

import mudra.api.base.MudraException;

/**
 * Where the signer is seen from.
 *
 * @param yaw degrees from the front towards the signer's left, up to 45 either way
 * @param pitch degrees from level to above, up to 30 either way
 */
public record View(double yaw, double pitch) {
    public static final View FRONT = new View(0, 0);
    /** From a little above, so that a level hand shows its back or its palm. This is the default. */
    public static final View RAISED = new View(0, 24);

    public static final View LEFT = new View(30, 24);
    public static final View RIGHT = new View(-30, 24);

    public View {
        if (!(Math.abs(yaw) <= 45 && Math.abs(pitch) <= 30)) {
            throw new MudraException(
                    "", "the view is out of range", "Turn it by at most 45 degrees sideways, and 30 up or down.");
        }
    }
}
