package sandlab.render;

import java.util.List;

/** The colours of time, the same on screen and in exported plots. */
public final class TimeColors {
    /** From quick to slow, as 0xRRGGBB. */
    public static final List<Integer> STOPS = List.of(0x23186b, 0x7e03a8, 0xcc4778, 0xf89540, 0xf0f921);

    /** How many powers of ten they span. */
    public static final int DECADES = 2;

    private TimeColors() {}
}
