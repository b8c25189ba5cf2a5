package org.teavm.classlib.java.util;

import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.NullMarked;

/** Stands in for {@code HexFormat}, which TeaVM lacks. */
@NullMarked
public final class THexFormat {
    public static THexFormat of() {
        return new THexFormat();
    }

    public String toHexDigits(int value) {
        return toHexDigits(Integer.toUnsignedLong(value)).substring(8);
    }

    public String toHexDigits(long value) {
        return StringUtils.leftPad(Long.toHexString(value), 16, '0');
    }
}
