package sandlab.session;

import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import sandlab.grid.Line;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.scenario.EditAction;
import sandlab.session.tools.Tool;
import sandlab.session.tools.ToolHost;
import sandlab.session.tools.ToolSettings;
import sandlab.workspace.Frame;

/** The selected tool and its settings. It passes the edits of the tools on to the session. */
public final class Toolbox implements ToolHost {
    private final Variable<Tool> tool = new Variable<>(ToolSettings.DEFAULT.tool());
    private final Variable<String> material = new Variable<>(ToolSettings.DEFAULT.material());
    private final Variable<String> value = new Variable<>(ToolSettings.DEFAULT.value());
    private final Variable<Double> amount = new Variable<>(ToolSettings.DEFAULT.amount());
    private final Variable<Integer> size = new Variable<>(ToolSettings.DEFAULT.size());
    private final Variable<Double> density = new Variable<>(ToolSettings.DEFAULT.density());
    private final Session session;

    Toolbox(Session session) {
        this.session = session;
        Stream.of(tool, material, value).forEach(choice -> choice.onChange(session::requestRefresh));
        tool.onChange(() -> value.set(tool.get().usesMaterial() && !tool.get().usesValue() ? "" : value.get()));
        session.setup()
                .onChange(() ->
                        value.set(CellValue.named(session.scenario().automaton().values(), value.get())
                                .map(CellValue::name)
                                .orElse("")));
        session.onOpen(document -> {
            Optional<CellValue> shown = CellValue.named(
                    session.scenario().automaton().values(),
                    session.document().view().shown());
            value.set("");
            if (BlankWorld.isBlank(session.document())) {
                tool.set(Tool.BRUSH);
                material.set(ToolSettings.DEFAULT.material());
            }
            // In a world of values alone, a material would do nothing.
            shown.filter(any -> session.scenario().automaton().stages().stream()
                                    .allMatch(stage -> stage.rules().isEmpty())
                            && !any.moves())
                    .ifPresent(this::select);
        });
    }

    public Variable<Tool> tool() {
        return tool;
    }

    /** The selected material. It is stored by name, so it stays selected when another scenario is opened. */
    public Observed<String> material() {
        return material;
    }

    /** The name of the value that the tools paint, or "" while they paint the material. */
    public Observed<String> value() {
        return value;
    }

    /** The number that the tools give the value. */
    public Observed<Double> amount() {
        return amount;
    }

    /** Sets the amount to a number that the user has typed. Other text leaves it as it is. */
    public void typeAmount(String typed) {
        double number = NumberUtils.toDouble(typed.strip(), Double.NaN);
        if (Float.isFinite((float) number)) {
            amount.set(number);
        } else {
            tell("The amount must be a number, such as 0.5");
            amount.announce(amount.get());
        }
    }

    /** The brush's width in cells. */
    public Variable<Integer> size() {
        return size;
    }

    /** The density of new bodies, in kg/m³. */
    public Variable<Double> density() {
        return density;
    }

    /** Selects a material. Also selects the brush if the current tool does not use a material. */
    public void pick(Material picked) {
        material.set(picked.name());
        value.set("");
        if (!tool.get().usesMaterial()) {
            tool.set(Tool.BRUSH);
        }
    }

    /** Selects a value to paint, and colours the world by it. Also selects the brush if the current tool cannot paint it. */
    public void pick(CellValue picked) {
        select(picked);
        session.view().show().set(picked.name());
        if (!tool.get().usesValue() || !tool.get().usesMaterial()) {
            tool.set(Tool.BRUSH);
        }
    }

    private void select(CellValue picked) {
        if (!picked.name().equals(value.get())) {
            CellValue.Range range = picked.look().range().orElse(new CellValue.Range(0, picked.initial() + 1));
            amount.set((float) range.high() == picked.initial() ? range.low() : range.high());
            value.set(picked.name());
        }
    }

    /** Grows ({@code direction} 1) or shrinks (-1) the brush by a quarter, and by at least one cell. */
    void resize(int direction) {
        size.set(Math.max(1, Math.min(ToolSettings.MAX_SIZE, size.get() + direction * Math.max(1, size.get() / 4))));
    }

    /** Returns what a blank world says until the first stroke, or "". */
    public String invitation() {
        boolean invites = tool.get() == Tool.BRUSH
                && value.get().isEmpty()
                && session.frame().timeline().editedSteps().isEmpty()
                && session.scenario().events().isEmpty()
                && BlankWorld.isBlank(session.document());
        return invites ? "Drag here to paint " + material.get() : "";
    }

    @Override
    public ToolSettings settings() {
        return new ToolSettings(tool.get(), material.get(), value.get(), amount.get(), size.get(), density.get());
    }

    @Override
    public void begin(EditAction action) {
        session.editor().begin(action);
    }

    @Override
    public void add(EditAction action) {
        session.editor().add(action);
    }

    @Override
    public void plotAlong(Line line) {
        session.view().plotAlong(line);
    }

    @Override
    public void tell(String notice) {
        session.notice().announce(notice);
    }

    @Override
    public Frame frame() {
        return session.frame();
    }

    @Override
    public boolean isPlaying() {
        return session.playback().playing().get();
    }
}
