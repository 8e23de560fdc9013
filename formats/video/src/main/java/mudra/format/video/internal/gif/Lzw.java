package mudra.format.video.internal.gif;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import mudra.format.video.internal.frames.Region;
import mudra.format.video.internal.frames.Runs;

/** The 8-bit pixels of one frame of a GIF, compressed. */
final class Lzw {
    private static final int RESET = 1 << Byte.SIZE;
    private static final int END = RESET + 1;
    private static final int CODE_BITS = 12;
    private static final int CODES = 1 << CODE_BITS;
    private static final int TABLE_BITS = 14;
    private static final int LARGEST_BLOCK = 255;
    private static final int CLEAR = Palette.CLEAR & 0xFF;

    /** A hash table of strings, each as its prefix's code (12 bits), its last pixel (8) and its own code (12). */
    private final int[] strings = new int[1 << TABLE_BITS];

    /** For each code, that of the same string with one more clear pixel, or 0. Most steps are of this kind. */
    private final short[] withClear = new short[CODES];

    /** The codes of the strings that are all clear, by length, and their lengths by code, which are 0 for other codes. */
    private final short[] clearCodes = new short[CODES];

    private final short[] clearLengths = new short[CODES];

    private int longestClear;
    private int nextCode;
    private int codeWidth = Byte.SIZE + 1;

    private byte[] bytes = new byte[1 << 14];
    private int length;
    private int pending;
    private int pendingBits;

    /**
     * Compresses a region of a frame that is shown over a screen. A pixel that the screen already has can be sent as
     * clear or as itself, and is sent as whichever continues a known string.
     */
    Lzw(byte[] frame, byte[] screen, int width, Region region) {
        reset();
        int corner = region.top() * width + region.left();
        int code = frame[corner] == screen[corner] ? CLEAR : frame[corner] & 0xFF;
        for (int y = region.top(); y < region.bottom(); y++) {
            code = extend(
                    code, frame, screen, Math.max(corner + 1, y * width + region.left()), y * width + region.right());
        }
        emit(code);
        emit(END);
        append(0, Byte.SIZE - 1);
    }

    /** Writes the size of a pixel, and the data in blocks. */
    void writeTo(OutputStream out) throws IOException {
        out.write(Byte.SIZE);
        for (int at = 0; at < length; at += LARGEST_BLOCK) {
            int block = Math.min(LARGEST_BLOCK, length - at);
            out.write(block);
            out.write(bytes, at, block);
        }
        out.write(0);
    }

    /** Continues the string of a code along a row, and returns the code of the string that is open at its end. */
    private int extend(int code, byte[] frame, byte[] screen, int from, int to) {
        for (int i = from; i < to; i++) {
            int pixel = frame[i] & 0xFF;
            boolean unchanged = frame[i] == screen[i];
            if (unchanged && withClear[code] != 0) {
                int known = clearLengths[code];
                if (known == 0) {
                    code = withClear[code];
                } else {
                    // Each all-clear string but the longest has the next, so a still stretch is crossed in one step.
                    int steps = Runs.sameUntil(frame, screen, i, Math.min(to, i + longestClear - known)) - i;
                    code = clearCodes[known + steps];
                    i += steps - 1;
                }
                continue;
            }
            int key = (code << Byte.SIZE) | pixel;
            int at = find(key);
            if (strings[at] != 0) {
                code = strings[at] & (CODES - 1);
                continue;
            }
            emit(code);
            if (nextCode == CODES) {
                reset();
            } else if (unchanged) {
                defineWithClear(code);
            } else {
                strings[at] = (key << CODE_BITS) | nextCode++;
            }
            code = unchanged ? CLEAR : pixel;
        }
        return code;
    }

    private void defineWithClear(int code) {
        if (clearLengths[code] != 0) {
            clearCodes[++longestClear] = (short) nextCode;
            clearLengths[nextCode] = (short) longestClear;
        }
        withClear[code] = (short) nextCode++;
    }

    private int find(int key) {
        int at = Palette.hash(key, TABLE_BITS);
        while (strings[at] != 0 && strings[at] >>> CODE_BITS != key) {
            at = (at + 1) & (strings.length - 1);
        }
        return at;
    }

    private void reset() {
        append(RESET, codeWidth);
        Arrays.fill(strings, 0);
        Arrays.fill(withClear, (short) 0);
        Arrays.fill(clearLengths, (short) 0);
        clearLengths[CLEAR] = 1;
        longestClear = 1;
        nextCode = END + 1;
        codeWidth = Byte.SIZE + 1;
    }

    /** The code after this one is wider if the string that is defined between them needs it. */
    private void emit(int code) {
        append(code, codeWidth);
        if (nextCode == 1 << codeWidth && codeWidth < CODE_BITS) {
            codeWidth++;
        }
    }

    private void append(int value, int bits) {
        if (length + 2 > bytes.length) {
            bytes = Arrays.copyOf(bytes, bytes.length * 2);
        }
        pending |= value << pendingBits;
        for (pendingBits += bits; pendingBits >= Byte.SIZE; pendingBits -= Byte.SIZE) {
            bytes[length++] = (byte) pending;
            pending >>>= Byte.SIZE;
        }
    }
}
