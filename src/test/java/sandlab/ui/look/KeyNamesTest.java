package sandlab.ui.look;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class KeyNamesTest {
    @Test
    void onAMacShortcutsNameTheCommandKey() {
        assertThat(KeyNames.forSystem("Press Ctrl+M", true)).isEqualTo("Press ⌘M");
        assertThat(KeyNames.forSystem("Press Ctrl+M", false)).isEqualTo("Press Ctrl+M");
    }
}
