package sandlab.engine.bitwise;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sandlab.Worlds;
import sandlab.engine.kernel.ChunkMap;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Edges;
import sandlab.material.Material;
import sandlab.sim.Simulation;

class CensusTest {
    @Test
    void itForgetsOnlyTheMaterialThatHasLeft() {
        Simulation run = Worlds.of("s.w#", "engine.mode=bitwise");
        var cells = (BitPlanes) run.cells();
        long water = Presence.of(cells.ranks().rankOf(Worlds.id(run, "water")));
        long before = cells.presence().in(BitPlanes.column(0));
        assertThat(before & water).isEqualTo(water);

        cells.set(2, 0, Material.EMPTY);
        var tiles = new ChunkMap(new ChunkLayout(4, 1, 64, 256), Edges.CLOSED, 1, true, true, area -> {});
        var census = new Census(cells);
        for (int step = 0; step < 100; step++) {
            census.takeTurn(tiles.allChunks(), step);
        }
        assertThat(cells.presence().in(BitPlanes.column(0))).isEqualTo(before & ~water);
    }
}
