package sandlab.material;

import java.util.List;
import java.util.Optional;

/** The materials of one scenario, in the order of their ids. The first is empty, and the last is the {@link #bodyMaterial}. */
public record Materials(List<Material> all) {
    public Materials {
        all = List.copyOf(all);
    }

    public int count() {
        return all.size();
    }

    public Material get(int id) {
        return all.get(id);
    }

    /** What a cell holds while a body covers it: a solid that no scenario can name, and that nothing reacts with. */
    public Material bodyMaterial() {
        return all.get(all.size() - 1);
    }

    /** Those that can be painted, of which empty is one. */
    public List<Material> paintable() {
        return all.subList(0, all.size() - 1);
    }

    /** The same without empty. */
    public List<Material> matter() {
        return all.subList(1, all.size() - 1);
    }

    public Optional<Material> named(String name) {
        return paintable().stream()
                .filter(material -> material.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
