package sandlab.reader.checkpoint;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import sandlab.body.Bodies;
import sandlab.body.state.BodyState;
import sandlab.body.state.OffGrid;
import sandlab.grid.CellStore;
import sandlab.grid.HeatLedger;
import sandlab.rule.Automaton;
import sandlab.snapshot.Snapshot;

/** Encodes the four numbers of the ledger of heat, and then the heat of each body. {@link ValuesCodec} has the heat of the grains. */
final class HeatCodec {
    private HeatCodec() {}

    static void write(Snapshot snapshot, DataOutputStream out) throws IOException {
        HeatLedger.Entry entry = snapshot.ledger().heat().entry();
        for (long number : new long[] {entry.initial(), entry.added(), entry.removed(), entry.latent()}) {
            out.writeLong(number);
        }
        for (BodyState body : snapshot.offGrid().bodies()) {
            out.writeLong(body.heat());
        }
    }

    /** Fills the ledger, and returns the state with the heat of its bodies. */
    static OffGrid read(DataInputStream in, CellStore cells, OffGrid state, HeatLedger ledger) throws IOException {
        ledger.set(new HeatLedger.Entry(in.readLong(), in.readLong(), in.readLong(), in.readLong()));
        List<BodyState> bodies = new ArrayList<>();
        for (BodyState body : state.bodies()) {
            bodies.add(body.withHeat(in.readLong()));
        }
        var warm = new OffGrid(bodies, state.particles(), state.keys());
        if (warm.heatWith(cells) != ledger.entry().balance()) {
            throw new IOException("the ledger of heat is wrong");
        }
        return warm;
    }

    /** For a state that was saved with no heat: gives each body that of a new one, and starts the ledger. */
    static OffGrid start(Automaton automaton, CellStore cells, OffGrid state, HeatLedger ledger) {
        List<BodyState> bodies = state.bodies().stream()
                .map(body -> body.withHeat(Bodies.freshHeat(body.spec(), automaton)))
                .toList();
        var warm = new OffGrid(bodies, state.particles(), state.keys());
        ledger.set(new HeatLedger.Entry(warm.heatWith(cells), 0, 0, 0));
        return warm;
    }
}
