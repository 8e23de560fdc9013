package mudra.puppet.internal.hands;

import mudra.api.draw.ColorPair;

/**
 * How a body's hands are drawn.
 *
 * @param skin the base colour and its shadow
 * @param ink the colour of the lines, as 0xAARRGGBB
 * @param inkWidth in metres
 * @param wristRadius of the arm where the hand joins it, in metres
 * @param forearmRadius of the arm at the elbow, in metres
 * @param forearmShare how much of the forearm is drawn with the hand, from 0 to 1
 * @param cuffed whether that ends in a cuff, and is inked; otherwise it runs on as the arm's own artwork
 */
public record HandStyle(
        ColorPair skin,
        int ink,
        double inkWidth,
        double wristRadius,
        double forearmRadius,
        double forearmShare,
        boolean cuffed) {}
