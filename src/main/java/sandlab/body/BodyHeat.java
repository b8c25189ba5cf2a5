package sandlab.body;

import java.util.Objects;
import java.util.Optional;
import sandlab.body.displacement.BodyFootprints;
import sandlab.body.physics.GridAccess;
import sandlab.body.physics.RigidBody;
import sandlab.body.state.BodyState;
import sandlab.grid.HeatLedger;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.material.CellValue;
import sandlab.material.Heat;
import sandlab.material.Material;
import sandlab.material.Thermal;

/** Lets bodies exchange heat with the cells that they touch. A body has one temperature. When a change of its material's phase is complete, the body becomes cells. */
final class BodyHeat {
    private final GridAccess grid;
    private final BodyFootprints footprints;
    private final HeatLedger ledger;
    private final CellValue value;
    private final Heat heat;

    BodyHeat(GridAccess grid, BodyFootprints footprints, HeatLedger ledger, CellValue temperature) {
        this.grid = grid;
        this.footprints = footprints;
        this.ledger = ledger;
        value = temperature;
        heat = Objects.requireNonNull(temperature.heat());
    }

    /** Returns whether any heat has flowed. */
    boolean conduct(RigidBody body) {
        Optional<Material> material = body.spec.materialIn(grid.materials());
        if (material.isEmpty()) {
            return false;
        }
        Region footprint = footprints.footprint(body);
        boolean flowed = false;
        for (Rect run : footprint.runs()) {
            for (int x = run.x(); x < run.right(); x++) {
                flowed |= exchange(body, material.get().id(), x, run.y() - 1);
                flowed |= exchange(body, material.get().id(), x, run.y() + 1);
            }
            flowed |= exchange(body, material.get().id(), run.x() - 1, run.y());
            flowed |= exchange(body, material.get().id(), run.right(), run.y());
        }
        if (flowed) {
            grid.engine().valueChanged(value, footprint.bounds().grown(1).intersection(grid.bounds()));
        }
        return flowed;
    }

    private boolean exchange(RigidBody body, int material, int x, int y) {
        int other = grid.bounds().contains(x, y) ? grid.cells().materialAt(x, y) : heat.insulator();
        if (other == heat.insulator()) {
            return false;
        }
        float content = grid.cells().values().get(value, x, y);
        int flow = heat.flowAcross(material, other, temperatureOf(body, material) - heat.temperature(other, content));
        if (heat.isHeld(material)) {
            ledger.record(flow);
        } else {
            body.heat -= flow;
        }
        if (heat.isHeld(other)) {
            ledger.record(-flow);
        } else {
            grid.cells().values().set(value, x, y, content + flow);
        }
        return flow != 0;
    }

    /** Whether a body has collected all the latent heat of a change of phase. */
    boolean isTooHot(RigidBody body) {
        return body.spec
                .materialIn(grid.materials())
                .filter(material -> !heat.isHeld(material.id()) && !heat.canKeep(material.id(), heatOfCell(body)))
                .isPresent();
    }

    /** Fills the empty cells that a body has covered with what its change of phase gives. The body must have been removed. */
    void leaveCells(RigidBody body) {
        int material = body.spec.materialIn(grid.materials()).orElseThrow().id();
        Thermal.Change change = heat.changeOf(material, heatOfCell(body)).orElseThrow();
        float content = heat.afterChange(material, heatOfCell(body), change, change.becomes());
        body.silhouette().cellsIn(grid.bounds()).forEach((x, y) -> {
            if (grid.materialAt(x, y).isEmpty() && change.becomes() != Material.EMPTY) {
                grid.create(x, y, grid.materials().get(change.becomes()));
                grid.cells().values().set(value, x, y, content);
                ledger.record((long) heatOfCell(body));
                ledger.recordLatent((long) heatOfCell(body) - (long) content);
            }
        });
    }

    private float temperatureOf(RigidBody body, int material) {
        return heat.temperature(material, (float) ((double) body.heat / BodyState.cellsIn(body.spec)));
    }

    private static float heatOfCell(RigidBody body) {
        long whole = body.heat / BodyState.cellsIn(body.spec);
        return whole;
    }
}
