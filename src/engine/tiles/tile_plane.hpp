#pragma once

#include "engine/tiles/tile_field.hpp"

namespace calclife {

/// The plane as square tiles, which computes every generation, but only where something is going on.
class tile_plane final : public universe {
public:
    tile_plane(std::shared_ptr<const rule_spec> rule, const cell_tree& cells, const plane_options& options);

    void advance(big generations, ledger& counters, pace how, const interrupt& stop) override;
    grid read(const rect& area) const override { return field_.read(area); }
    std::int64_t write(std::span<const cell> cells) override;
    cell_tree snapshot() const override { return field_.snapshot(); }

    /// As in `tile_field`.
    void assign(std::span<const cell> cells);
    std::vector<cell> live_cells() const { return field_.live_cells(); }
    std::size_t tiles() const { return field_.tiles(); }

private:
    std::shared_ptr<const rule_spec> rule_;
    tile_field field_;
    /// From the present generation to the one before it.
    tally backwards_;
};

} // namespace calclife
